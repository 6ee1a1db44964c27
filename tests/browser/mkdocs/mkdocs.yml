# A documentation site with five embeds. embed.spec.js builds it, and fills in the addresses.
site_name: Runbook
theme:
  name: mkdocs
  highlightjs: false # It would come from another origin.
plugins: []
