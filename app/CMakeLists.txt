add_executable(stallscope
    arguments.cpp
    console_posix.cpp
    lab_command.cpp
    list_commands.cpp
    main.cpp
    recording_output.cpp
    run_command.cpp
    scenario_options.cpp
    show_command.cpp
    text_report.cpp
    window_command.cpp
)
stallscope_configure(stallscope <QCommandLineParser> <QDateTime> <QFile> <QMap>)
target_link_libraries(stallscope PRIVATE stallscope_ui)
set_target_properties(stallscope PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
