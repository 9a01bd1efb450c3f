set(examples flaky-upstream silent-upstream black-hole tls-stall
    upload-stall body-stall slow-drip truncated-200 tighter-limit-wins pile-up rate-limited double-charge
    key-per-attempt key-ignored key-in-flight key-expired versioned-update unique-order soft-delete
    thundering-herd retry-storm small-idle-pool sawtooth keep-alive-race client-per-call abandoned-body)

add_library(stallscope_core STATIC
    experiment/audit_reply.cpp
    experiment/audit_verdict.cpp
    experiment/comparison.cpp
    report/facts.cpp
    diagnosis/findings.cpp
    diagnosis/lab_wording.cpp
    experiment/noise.cpp
    report/occupancy.cpp
    diagnosis/pool_findings.cpp
    report/report.cpp
    diagnosis/safety_findings.cpp
    report/segments.cpp
    report/selection.cpp
    report/series.cpp
    diagnosis/settings_findings.cpp
    client/store_wording.cpp
    diagnosis/timing_findings.cpp
    diagnosis/verdict.cpp
    diagnosis/wording.cpp
    base/clock.cpp
    base/files.cpp
    http/headers.cpp
    base/names.cpp
    base/printable.cpp
    base/tr.cpp
    base/units.cpp
    client/call_task.cpp
    client/caller.cpp
    engine/engine.cpp
    engine/preflight.cpp
    engine/load_shape.cpp
    engine/disclosure.cpp
    engine/plan.cpp
    engine/recording.cpp
    engine/runner.cpp
    engine/watcher.cpp
    export/code_export.cpp
    scenario/credential_move.cpp
    export/csv_export.cpp
    export/curl_export.cpp
    import/curl_import.cpp
    import/curl_options.cpp
    import/curl_policy.cpp
    export/export.cpp
    import/form_data.cpp
    export/har_export.cpp
    import/har_import.cpp
    export/html_export.cpp
    import/http_file_import.cpp
    import/http_file_text.cpp
    import/import.cpp
    export/markdown_export.cpp
    export/program_export.cpp
    import/shell_words.cpp
    export/run_report.cpp
    experiment/audit.cpp
    experiment/experiment.cpp
    experiment/idle_probe.cpp
    experiment/sweep.cpp
    server/call_grouper.cpp
    server/journal.cpp
    server/lab.cpp
    server/lab_server.cpp
    server/lab_session.cpp
    server/ledger.cpp
    server/script_cursor.cpp
    server/server_exchange.cpp
    server/lab_work_queue.cpp
    net/channel.cpp
    http/http1_reader.cpp
    net/listener.cpp
    net/socket_posix.cpp
    net/tls_context.cpp
    net/tls_session.cpp
    policy/backoff.cpp
    policy/classify.cpp
    policy/decide.cpp
    policy/guards.cpp
    http/redirect.cpp
    policy/worst_case.cpp
    scenario/codecs.cpp
    scenario/examples.cpp
    policy/fault_step.cpp
    http/http_request.cpp
    scenario/lab_step.cpp
    scenario/presets.cpp
    scenario/request_template.cpp
    net/routes.cpp
    scenario/scenario_file.cpp
    scenario/setting.cpp
    scenario/settings_table.cpp
    base/step_words.cpp
    scenario/template.cpp
    scenario/toml_bridge.cpp
    scenario/toml_editor.cpp
    scenario/json_body.cpp
    scenario/scenario_diff.cpp
    trace/echo_finder.cpp
    base/data_folder.cpp
    trace/database.cpp
    engine/history.cpp
    client/async_key_store.cpp
    client/key_store.cpp
    client/local_store.cpp
    client/redis_store.cpp
    engine/secrets.cpp
    http/credentials.cpp
    trace/json_writer.cpp
    trace/record_splitter.cpp
    trace/recorder.cpp
    trace/redactor.cpp
    trace/run_file.cpp
    trace/summary.cpp
    trace/trace.cpp
    transport/attempt_task.cpp
    http/body_decoder.cpp
    transport/connection.cpp
    transport/connector.cpp
    transport/dialer.cpp
    transport/dropped_response_reader.cpp
    transport/http1_connection.cpp
    transport/http2_connection.cpp
    transport/http2_frames.cpp
    transport/http2_stream.cpp
    transport/leg.cpp
    transport/phase_clock.cpp
    transport/pool.cpp
    transport/proxy_handshake.cpp
    net/resolver.cpp
    transport/fault_injector.cpp
    transport/scribe.cpp
    transport/tap.cpp
)
set_target_properties(stallscope_core PROPERTIES POSITION_INDEPENDENT_CODE ON)
stallscope_configure(stallscope_core <QCoreApplication> <QDateTime> <QHostAddress> <QJsonObject> <QMap> <QTimer> <QUrl>)
target_include_directories(stallscope_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(stallscope_core
    PUBLIC Qt6::Core Qt6::Network
    PRIVATE OpenSSL::SSL ZLIB::ZLIB tomlplusplus::tomlplusplus simdjson::simdjson
        Qt6::Sql qt6keychain PkgConfig::hiredis)
target_compile_definitions(stallscope_core PUBLIC STALLSCOPE_VERSION="${PROJECT_VERSION}")

# Builds resources/FOLDER/NAME.toml into the library, with FOLDER.txt for their order.
function(stallscope_embed folder)
    list(JOIN ARGN " " names)
    file(CONFIGURE OUTPUT ${folder}.txt CONTENT "${names}")
    list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/resources/${folder}/\\1.toml" OUTPUT_VARIABLE files)
    qt_add_resources(stallscope_core ${folder} PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
    qt_add_resources(stallscope_core ${folder}_order PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR}
        FILES ${CMAKE_CURRENT_BINARY_DIR}/${folder}.txt)
endfunction()
stallscope_embed(examples ${examples})
stallscope_embed(presets go-default go-retryablehttp curl-retry urllib3 aws-standard envoy stripe undici-retry
    go-layered go-high-volume)

set(templates call.sh.in client.go.in load.js.in report.html.in)
list(TRANSFORM templates PREPEND ${PROJECT_SOURCE_DIR}/resources/templates/)
qt_add_resources(stallscope_core templates PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${templates})

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled_translations ${translations} OPTIONS -silent -nounfinished)
qt_add_resources(stallscope_core translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled_translations})

add_subdirectory(client)
