cmake_minimum_required(VERSION 3.25)
project(Stallscope VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "See why HTTP calls hang, retry or charge twice")

option(STALLSCOPE_TESTS "Build the tests" ON)
option(STALLSCOPE_WINDOW "Build the window; without it the program is the command line alone" ON)
option(STALLSCOPE_LINUX "Use epoll, TCP_INFO, sock_diag and seccomp; without it, only POSIX" ${LINUX})
option(STALLSCOPE_DBUS "Notify the desktop over D-Bus" ${LINUX})
option(STALLSCOPE_FUZZ "Link the fuzzer, which needs Clang" OFF)

# Reading Qt's headers and instantiating their templates takes longer than compiling most of our files.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile several files as one")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 24 CACHE STRING "How many")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
# moc needs nothing that is built, so no layer waits for the one before it.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
include(GNUInstallDirs)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Sql LinguistTools)
if(STALLSCOPE_WINDOW)
    find_package(Qt6 REQUIRED COMPONENTS Widgets Charts)
    if(STALLSCOPE_DBUS)
        find_package(Qt6 REQUIRED COMPONENTS DBus)
    endif()
endif()
find_package(OpenSSL 3 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(tomlplusplus 3.3 REQUIRED)
find_package(simdjson REQUIRED)
find_package(Qt6Keychain REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(hiredis REQUIRED IMPORTED_TARGET hiredis)
pkg_check_modules(nghttp2 REQUIRED IMPORTED_TARGET libnghttp2>=1.43)
pkg_check_modules(brotli REQUIRED IMPORTED_TARGET libbrotlidec)
pkg_check_modules(pcap REQUIRED IMPORTED_TARGET libpcap)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

# Records are made on the engine's thread and freed on another, which glibc's malloc is slow at. Sanitizers bring their own.
add_library(stallscope_allocator INTERFACE)
find_library(MIMALLOC mimalloc)
if(MIMALLOC AND NOT CMAKE_CXX_FLAGS MATCHES "sanitize")
    target_link_libraries(stallscope_allocator INTERFACE ${MIMALLOC})
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

# Gives one of our targets the shared warnings and the listed precompiled headers.
function(stallscope_configure target)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers)
    endif()
    # GCC otherwise spends a fifth of its time on collecting its own garbage. In KiB.
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:--param=ggc-min-heapsize=1048576>)
    if(ARGN)
        target_precompile_headers(${target} PRIVATE ${ARGN} <algorithm> <chrono> <functional> <optional> <vector>)
    endif()
endfunction()

# For code in which little time is spent. It shortens the first build.
function(stallscope_optimise_less target)
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
endfunction()

# Refuses a source of core/LAYER that includes a header of a later layer, which the linker sees only if it is called.
function(stallscope_check_includes layer layers)
    list(FIND layers ${layer} place)
    list(SUBLIST layers ${place} -1 later)
    list(POP_FRONT later)
    list(APPEND later none)
    list(JOIN later "|" later)
    foreach(source IN LISTS ARGN)
        file(STRINGS ${source} wrong REGEX "^#include \"(core/(${later})|ui|app)/")
        if(wrong)
            message(SEND_ERROR "${source} may not use a later layer: ${wrong}")
        endif()
    endforeach()
endfunction()

add_subdirectory(core)
if(STALLSCOPE_WINDOW)
    add_subdirectory(ui)
endif()
add_subdirectory(app)
add_subdirectory(resources)

if(STALLSCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
