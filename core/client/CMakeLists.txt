# What other programs link. Only the headers in stallscope/ are installed, and only their classes are exported.
add_library(stallscope_library SHARED client.cpp)
add_library(Stallscope::Core ALIAS stallscope_library)
stallscope_configure(stallscope_library)
set_target_properties(stallscope_library PROPERTIES
    EXPORT_NAME Core OUTPUT_NAME stallscope-core VERSION ${PROJECT_VERSION} SOVERSION 0 AUTOMOC OFF)
target_compile_features(stallscope_library PUBLIC cxx_std_17)
target_include_directories(stallscope_library
    INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(stallscope_library PUBLIC Qt6::Core Qt6::Network PRIVATE stallscope_client)

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Stallscope)
write_basic_package_version_file(StallscopeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS stallscope_library EXPORT StallscopeTargets)
install(EXPORT StallscopeTargets NAMESPACE Stallscope:: DESTINATION ${package_folder})
install(FILES StallscopeConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/StallscopeConfigVersion.cmake DESTINATION ${package_folder})
install(DIRECTORY stallscope TYPE INCLUDE)
