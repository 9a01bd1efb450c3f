# One library a layer. A layer links the one before it, and so may use only those above it here.
set(layers base http policy net scenario trace diagnosis report transport client server engine evidence experiment
    simulation import export)
set(base_links Qt6::Core Qt6::Network)
set(http_links ZLIB::ZLIB PkgConfig::brotli PkgConfig::zstd)
set(net_links OpenSSL::SSL)
set(scenario_links tomlplusplus::tomlplusplus)
set(trace_links simdjson::simdjson Qt6::Sql)
set(transport_links PkgConfig::nghttp2)
set(client_links PkgConfig::hiredis)
set(engine_links qt6keychain)
set(evidence_links PkgConfig::pcap)

# The kernel's TCP header clashes with the C library's.
set_source_files_properties(net/tcp_state_linux.cpp net/socket_table_linux.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

foreach(layer IN LISTS layers)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp ${layer}/*.h)
    # Only the installed library has it.
    list(FILTER sources EXCLUDE REGEX "/client/client.cpp$")
    if(STALLSCOPE_LINUX)
        list(FILTER sources EXCLUDE REGEX "_nonlinux.cpp$")
    else()
        list(FILTER sources EXCLUDE REGEX "_linux.cpp$")
    endif()
    add_library(stallscope_${layer} STATIC ${sources})
    set_target_properties(stallscope_${layer} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_link_libraries(stallscope_${layer} PUBLIC ${layer_before} ${${layer}_links})
    stallscope_check_includes(${layer} "${layers}" ${sources})
    set(layer_before stallscope_${layer})
    if(layer STREQUAL base)
        stallscope_configure(stallscope_base
            <QCoreApplication> <QDateTime> <QHostAddress> <QJsonObject> <QMap> <QRegularExpression> <QTimer> <QUrl>)
    else()
        stallscope_configure(stallscope_${layer})
        target_precompile_headers(stallscope_${layer} REUSE_FROM stallscope_base)
    endif()
endforeach()
# A cause is one file: dead_ipv6.cpp has the id dead_ipv6, and defines causes::deadIpv6().
file(GLOB cause_files CONFIGURE_DEPENDS diagnosis/causes/*.cpp)
list(LENGTH cause_files cause_count)
foreach(file IN LISTS cause_files)
    cmake_path(GET file STEM id)
    set(function ${id})
    while(function MATCHES "_(.)")
        string(TOUPPER ${CMAKE_MATCH_1} capital)
        string(REPLACE ${CMAKE_MATCH_0} ${capital} function ${function})
    endwhile()
    string(APPEND cause_declarations "Cause ${function}();\n")
    string(APPEND cause_entries "    {\"${id}\", ${function}},\n")
endforeach()
configure_file(diagnosis/cause_list.h.in cause_list/cause_list.h @ONLY)
target_include_directories(stallscope_diagnosis PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/cause_list)

target_include_directories(stallscope_base PUBLIC ${PROJECT_SOURCE_DIR})
# A dependency of a later layer sets the second, and a precompiled header serves only where it was set alike.
target_compile_definitions(stallscope_base PUBLIC STALLSCOPE_VERSION="${PROJECT_VERSION}" _FILE_OFFSET_BITS=64)
add_library(stallscope_core INTERFACE)
target_link_libraries(stallscope_core INTERFACE ${layer_before})

# Builds resources/FOLDER/NAME.toml into the library, with FOLDER.txt for their order.
function(stallscope_embed folder)
    list(JOIN ARGN " " names)
    file(CONFIGURE OUTPUT ${folder}.txt CONTENT "${names}")
    list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/resources/${folder}/\\1.toml" OUTPUT_VARIABLE files)
    qt_add_resources(stallscope_scenario ${folder} PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
    qt_add_resources(stallscope_scenario ${folder}_order PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR}
        FILES ${CMAKE_CURRENT_BINARY_DIR}/${folder}.txt)
endfunction()
stallscope_embed(examples flaky-upstream silent-upstream black-hole tls-stall
    upload-stall body-stall slow-drip truncated-200 tighter-limit-wins pile-up rate-limited double-charge
    key-per-attempt key-ignored key-in-flight key-expired versioned-update unique-order soft-delete
    thundering-herd retry-storm small-idle-pool sawtooth keep-alive-race client-per-call abandoned-body
    stream-stall stream-late-token stream-cut stream-error
    fleet-storm fleet-layers fleet-herd)
stallscope_embed(presets go-default go-retryablehttp curl-retry urllib3 aws-standard envoy stripe undici-retry
    requests httpx node-fetch java-httpclient okhttp openai anthropic go-layered go-high-volume)

file(GLOB templates CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/templates/*)
qt_add_resources(stallscope_export templates PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${templates})

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled_translations ${translations} OPTIONS -silent -nounfinished)
qt_add_resources(stallscope_base translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled_translations})

add_subdirectory(client)
