# What other programs link. Only client.h is installed, and only its class is exported.
add_library(stallscope_client SHARED client.cpp)
add_library(Stallscope::Core ALIAS stallscope_client)
stallscope_configure(stallscope_client)
set_target_properties(stallscope_client PROPERTIES
    EXPORT_NAME Core OUTPUT_NAME stallscope-core VERSION ${PROJECT_VERSION} SOVERSION 0 AUTOMOC OFF)
target_compile_features(stallscope_client PUBLIC cxx_std_17)
target_include_directories(stallscope_client
    INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(stallscope_client PUBLIC Qt6::Core PRIVATE stallscope_core)

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Stallscope)
write_basic_package_version_file(StallscopeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS stallscope_client EXPORT StallscopeTargets)
install(EXPORT StallscopeTargets NAMESPACE Stallscope:: DESTINATION ${package_folder})
install(FILES StallscopeConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/StallscopeConfigVersion.cmake DESTINATION ${package_folder})
install(DIRECTORY stallscope TYPE INCLUDE)
