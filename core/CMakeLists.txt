set(examples flaky-upstream silent-upstream black-hole tls-stall
    upload-stall body-stall slow-drip truncated-200 tighter-limit-wins pile-up rate-limited double-charge
    key-per-attempt key-ignored key-in-flight key-expired versioned-update unique-order soft-delete
    thundering-herd retry-storm small-idle-pool sawtooth keep-alive-race client-per-call abandoned-body)

add_library(stallscope_core STATIC
    analysis/audit_reply.cpp
    analysis/audit_verdict.cpp
    analysis/comparison.cpp
    analysis/facts.cpp
    analysis/findings.cpp
    analysis/lab_wording.cpp
    analysis/noise.cpp
    analysis/occupancy.cpp
    analysis/pool_findings.cpp
    analysis/report.cpp
    analysis/safety_findings.cpp
    analysis/segments.cpp
    analysis/selection.cpp
    analysis/series.cpp
    analysis/settings_findings.cpp
    analysis/store_wording.cpp
    analysis/timing_findings.cpp
    analysis/verdict.cpp
    analysis/wording.cpp
    base/clock.cpp
    base/files.cpp
    base/headers.cpp
    base/names.cpp
    base/printable.cpp
    base/tr.cpp
    base/units.cpp
    engine/call_task.cpp
    engine/caller.cpp
    engine/engine.cpp
    engine/gate.cpp
    engine/load_shape.cpp
    engine/outflow.cpp
    engine/plan.cpp
    engine/recording.cpp
    engine/runner.cpp
    engine/watcher.cpp
    exchange/code_export.cpp
    exchange/credential_move.cpp
    exchange/csv_export.cpp
    exchange/curl_export.cpp
    exchange/curl_import.cpp
    exchange/curl_options.cpp
    exchange/curl_policy.cpp
    exchange/export.cpp
    exchange/form_data.cpp
    exchange/har_export.cpp
    exchange/har_import.cpp
    exchange/html_export.cpp
    exchange/http_file_import.cpp
    exchange/http_file_text.cpp
    exchange/import.cpp
    exchange/markdown_export.cpp
    exchange/program_export.cpp
    exchange/shell_words.cpp
    exchange/ticket.cpp
    experiment/audit.cpp
    experiment/experiment.cpp
    experiment/idle_probe.cpp
    experiment/sweep.cpp
    lab/call_grouper.cpp
    lab/journal.cpp
    lab/lab.cpp
    lab/lab_server.cpp
    lab/lab_session.cpp
    lab/ledger.cpp
    lab/script_cursor.cpp
    lab/visit.cpp
    lab/workshop.cpp
    net/channel.cpp
    net/http1_reader.cpp
    net/listener.cpp
    net/socket_posix.cpp
    net/tls_context.cpp
    net/tls_session.cpp
    policy/backoff.cpp
    policy/classify.cpp
    policy/decide.cpp
    policy/guards.cpp
    policy/redirect.cpp
    policy/worst_case.cpp
    scenario/codecs.cpp
    scenario/examples.cpp
    scenario/fault_step.cpp
    scenario/http_request.cpp
    scenario/lab_step.cpp
    scenario/presets.cpp
    scenario/request_template.cpp
    scenario/routes.cpp
    scenario/scenario_file.cpp
    scenario/setting.cpp
    scenario/settings_table.cpp
    scenario/step_words.cpp
    scenario/template.cpp
    scenario/toml_bridge.cpp
    scenario/toml_editor.cpp
    scenario/json_body.cpp
    scenario/scenario_diff.cpp
    trace/echo_finder.cpp
    store/data_folder.cpp
    store/database.cpp
    store/history.cpp
    store/key_desk.cpp
    store/key_store.cpp
    store/local_store.cpp
    store/redis_store.cpp
    store/secrets.cpp
    trace/credentials.cpp
    trace/json_writer.cpp
    trace/record_splitter.cpp
    trace/recorder.cpp
    trace/redactor.cpp
    trace/run_file.cpp
    trace/summary.cpp
    trace/trace.cpp
    transport/attempt_task.cpp
    transport/body_decoder.cpp
    transport/connection.cpp
    transport/connector.cpp
    transport/dialer.cpp
    transport/eavesdropper.cpp
    transport/http1_connection.cpp
    transport/http2_connection.cpp
    transport/http2_frames.cpp
    transport/http2_stream.cpp
    transport/leg.cpp
    transport/phase_clock.cpp
    transport/pool.cpp
    transport/proxy_handshake.cpp
    transport/resolver.cpp
    transport/saboteur.cpp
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

add_subdirectory(library)
