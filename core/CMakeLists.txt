set(examples flaky-upstream silent-upstream black-hole tls-stall
    upload-stall body-stall slow-drip truncated-200 tighter-limit-wins pile-up rate-limited double-charge
    key-per-attempt key-ignored key-in-flight key-expired versioned-update unique-order soft-delete
    thundering-herd retry-storm small-idle-pool sawtooth keep-alive-race client-per-call abandoned-body)

add_library(stallscope_core STATIC
    analysis/facts.cpp
    analysis/findings.cpp
    analysis/lab_wording.cpp
    analysis/pool_findings.cpp
    analysis/report.cpp
    analysis/safety_findings.cpp
    analysis/segments.cpp
    analysis/series.cpp
    analysis/settings_findings.cpp
    analysis/timing_findings.cpp
    analysis/verdict.cpp
    analysis/wording.cpp
    base/clock.cpp
    base/files.cpp
    base/headers.cpp
    base/names.cpp
    base/tr.cpp
    base/units.cpp
    engine/call_task.cpp
    engine/engine.cpp
    engine/load_shape.cpp
    engine/plan.cpp
    engine/recording.cpp
    engine/runner.cpp
    engine/watcher.cpp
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
    scenario/request_template.cpp
    scenario/routes.cpp
    scenario/scenario_file.cpp
    scenario/setting.cpp
    scenario/settings_table.cpp
    scenario/step_words.cpp
    scenario/template.cpp
    scenario/toml_bridge.cpp
    trace/credentials.cpp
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
    transport/tap.cpp
)
add_library(Stallscope::Core ALIAS stallscope_core)
stallscope_configure(stallscope_core <QCoreApplication> <QDateTime> <QHostAddress> <QJsonObject> <QMap> <QTimer> <QUrl>)
target_include_directories(stallscope_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(stallscope_core
    PUBLIC Qt6::Core Qt6::Network
    PRIVATE OpenSSL::SSL ZLIB::ZLIB tomlplusplus::tomlplusplus)
target_compile_definitions(stallscope_core PUBLIC STALLSCOPE_VERSION="${PROJECT_VERSION}")

list(JOIN examples " " example_names)
file(CONFIGURE OUTPUT examples.txt CONTENT "${example_names}")
list(TRANSFORM examples REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/resources/examples/\\1.toml")
qt_add_resources(stallscope_core examples PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${examples})
qt_add_resources(stallscope_core example_order PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${CMAKE_CURRENT_BINARY_DIR}/examples.txt)

qt_add_translation(compiled_translations ${PROJECT_SOURCE_DIR}/translations/stallscope_en.ts OPTIONS -silent)
qt_add_resources(stallscope_core translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled_translations})
