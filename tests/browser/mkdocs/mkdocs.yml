# A documentation site with five embeds. embed.spec.js builds it, and fills in the addresses.
site_name: Runbook
# The stock themes have inline scripts and styles, which the strict policy would block.
theme:
  name: null
  custom_dir: theme
plugins: []
