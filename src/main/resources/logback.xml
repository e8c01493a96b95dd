<?xml version="1.0" encoding="UTF-8"?>
<!-- Silent until asked. Standard output belongs to results and the protocol, so even Logback's own status stays off it. -->
<configuration>
  <statusListener class="ch.qos.logback.core.status.NopStatusListener"/>
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%d{HH:mm:ss.SSS} %-5level %logger{0}: %msg%n</pattern>
    </encoder>
  </appender>
  <root level="OFF">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
