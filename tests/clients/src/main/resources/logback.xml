<!-- Standard output carries the answers, and those say why an application did not start. -->
<configuration>
  <root level="OFF"/>
</configuration>
