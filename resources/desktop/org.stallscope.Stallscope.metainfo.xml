<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.stallscope.Stallscope</id>
  <name>Stallscope</name>
  <summary>See why HTTP calls hang, retry or charge twice</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Compose a request, tune its timeouts, backoff, idempotency keys and connection pool, and see every attempt on a
      timeline. A built-in server stages hangs and lost replies offline, and findings say in plain words what went wrong.
    </p>
  </description>
  <launchable type="desktop-id">org.stallscope.Stallscope.desktop</launchable>
  <provides>
    <binary>stallscope</binary>
    <mediatype>application/x-stallscope-scenario</mediatype>
    <mediatype>application/x-stallscope-run</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-26"/>
  </releases>
</component>
