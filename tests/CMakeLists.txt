find_package(Qt6 REQUIRED COMPONENTS Test Widgets)

# Preloaded into the program, so that tests of DNS ask no real resolver.
add_library(fake_resolver MODULE support/fake_resolver.cpp)
stallscope_configure(fake_resolver)
set_target_properties(fake_resolver PROPERTIES AUTOMOC OFF CXX_VISIBILITY_PRESET default)
target_link_libraries(fake_resolver PRIVATE ${CMAKE_DL_LIBS})

# One executable holds every suite. Each file is a suite, named after it.
set(suites
    core/scenario_test
    core/scenario_edit_test
    core/policy_test
    core/property_test
    core/parsers_test
    core/run_file_test
    core/redaction_test
    core/limits_test
    core/wire_test
    core/exact_bytes_test
    core/manager_test
    core/manager_extras_test
    core/pool_test
    core/nginx_test
    core/http2_test
    core/tls_test
    core/redirect_test
    core/proxy_test
    core/lab_test
    core/examples_test
    core/inject_test
    core/findings_test
    core/patterns_test
    core/causes_test
    core/event_stream_test
    core/report_test
    core/call_grouper_test
    core/import_test
    core/export_test
    core/history_test
    core/compare_test
    core/simulation_test
    app/workspace_test
    app/presets_test
    app/experiments_test
    app/key_store_test
    app/secrets_test
    app/hardship_test
    app/long_run_test
    app/checks_test
    app/lab_command_test
    app/command_line_test
    app/addresses_test
)
if(STALLSCOPE_WINDOW)
    list(APPEND suites app/install_test ui/window_test ui/tools_test ui/documents_test ui/tabs_test ui/pages_test ui/habits_test)
endif()
list(TRANSFORM suites APPEND .cpp OUTPUT_VARIABLE suite_sources)
add_executable(stallscope_tests
    ${suite_sources}
    support/certificates.cpp
    support/daemon.cpp
    support/made_up_run.cpp
    support/main.cpp
    support/nginx.cpp
    support/raw_server.cpp
    support/runs.cpp
)
stallscope_configure(stallscope_tests <QJsonArray> <QJsonObject> <QProcess> <QSslSocket> <QTemporaryDir> <QTest>)
target_link_libraries(stallscope_tests PRIVATE stallscope_core $<TARGET_NAME_IF_EXISTS:stallscope_ui>
    Qt6::Test Qt6::Widgets ZLIB::ZLIB)
# Optimising the tests takes longer than running them.
target_compile_options(stallscope_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
target_compile_definitions(stallscope_tests PRIVATE
    PROGRAM_PATH="$<TARGET_FILE:stallscope>"
    FAKE_RESOLVER_PATH="$<TARGET_FILE:fake_resolver>"
    SOURCE_PATH="${PROJECT_SOURCE_DIR}"
    BUILD_PATH="${PROJECT_BINARY_DIR}"
    HAS_LINUX_CALLS=$<BOOL:${STALLSCOPE_LINUX}>
BUILD_FLAGS="${CMAKE_CXX_FLAGS}"
    K6_PATH="${PROJECT_SOURCE_DIR}/build/tools/k6/bin/k6")
add_dependencies(stallscope_tests stallscope fake_resolver stallscope_library)

foreach(suite IN LISTS suites)
    cmake_path(GET suite FILENAME name)
    add_test(NAME ${suite} COMMAND stallscope_tests ${name})
endforeach()

# The whole scorecard is ./dev scorecard. These need a trial, or the kernel's evidence, that no recording exercises.
set(live_faults mtu_black_hole nat_timeout large_hello delayed_ack not_listening server_descriptor_limit
    path_dies_after_the_request slow_download event_stream)
# These stage faults on servers and programs that are not ours.
foreach(script IN ITEMS diagnose_test replay_test probes_test scorecard advise_test watch_test drill_test needs_test rulings_test protocol_test
        privacy_test newman_test catching_test linking_test streams_test sdk_streams_test inner_results_test
        logs_test captures_test inspect_test sign_in_test oauth_test client_export_test manual_test)
    add_test(NAME staged/${script} COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/staged/${script}.py
        "$<$<STREQUAL:${script},scorecard>:${live_faults}>" COMMAND_EXPAND_LISTS)
    set_tests_properties(staged/${script} PROPERTIES ENVIRONMENT STALLSCOPE=$<TARGET_FILE:stallscope> TIMEOUT 600)
endforeach()
# It mostly waits, so it starts first and runs beside the rest.
set_tests_properties(staged/diagnose_test PROPERTIES COST 1000 TIMEOUT 900)
set_tests_properties(staged/drill_test PROPERTIES COST 500)

if(STALLSCOPE_WINDOW)
    add_executable(stallscope_bench bench/inside.cpp)
    stallscope_configure(stallscope_bench)
    target_link_libraries(stallscope_bench PRIVATE stallscope_ui stallscope_allocator Qt6::Test)
endif()

add_executable(plain_qt bench/plain_qt.cpp)
stallscope_configure(plain_qt)
target_link_libraries(plain_qt PRIVATE Qt6::Network)

# Always compiled, so that it keeps up with the code.
add_library(fuzzed_parsers OBJECT fuzz/parsers.cpp)
stallscope_configure(fuzzed_parsers)
target_link_libraries(fuzzed_parsers PUBLIC stallscope_core)
if(STALLSCOPE_FUZZ)
    add_executable(stallscope_fuzz)
    target_link_libraries(stallscope_fuzz PRIVATE fuzzed_parsers -fsanitize=fuzzer)
endif()
