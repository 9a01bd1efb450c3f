<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-stallscope-scenario">
    <comment>Stallscope scenario or workspace</comment>
    <sub-class-of type="application/toml"/>
    <glob pattern="stallscope.toml" weight="60"/>
    <glob pattern="*.stallscope.toml" weight="60"/>
  </mime-type>
  <mime-type type="application/x-stallscope-run">
    <comment>Stallscope run</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="run-????????-??????.json" weight="60"/>
    <glob pattern="*.stallscope.json" weight="60"/>
  </mime-type>
  <mime-type type="application/x-har+json">
    <comment>HTTP archive</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.har"/>
  </mime-type>
  <mime-type type="text/x-http-requests">
    <comment>HTTP requests</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.http"/>
    <glob pattern="*.rest" weight="40"/>
  </mime-type>
</mime-info>
