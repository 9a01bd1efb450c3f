add_executable(stallscope
    arguments.cpp
    audit_command.cpp
    compare_command.cpp
    console_posix.cpp
    experiment_output.cpp
    export_command.cpp
    history_command.cpp
    import_command.cpp
    keys_command.cpp
    lab_command.cpp
    list_commands.cpp
    main.cpp
    probe_command.cpp
    recording_output.cpp
    run_command.cpp
    scenario_options.cpp
    secret_command.cpp
    show_command.cpp
    terminal_preflight.cpp
    text_report.cpp
)
stallscope_configure(stallscope <QCommandLineParser> <QDateTime> <QFile> <QMap>)
if(STALLSCOPE_WINDOW)
    target_sources(stallscope PRIVATE window_command.cpp)
    target_link_libraries(stallscope PRIVATE stallscope_ui)
else()
    target_sources(stallscope PRIVATE no_window_command.cpp)
    target_link_libraries(stallscope PRIVATE stallscope_core)
endif()
target_link_libraries(stallscope PRIVATE stallscope_allocator)
set_target_properties(stallscope PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
qt_add_resources(stallscope icon PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources/desktop
    FILES ${PROJECT_SOURCE_DIR}/resources/desktop/org.stallscope.Stallscope.png)
