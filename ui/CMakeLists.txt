add_library(stallscope_ui STATIC
    charts/chart_card.cpp
    charts/latency_chart.cpp
    charts/plot.cpp
    charts/pool_chart.cpp
    common/legend.cpp
    common/range_gestures.cpp
    common/theme.cpp
    common/time_scale.cpp
    common/widgets.cpp
    composer/json_highlighter.cpp
    composer/pair_table.cpp
    composer/request_bar.cpp
    composer/request_editor.cpp
    details/details_pane.cpp
    details/summary_page.cpp
    model/draft.cpp
    model/run_view.cpp
    results/results_page.cpp
    results/verdict_banner.cpp
    settings/gists.cpp
    settings/section_header.cpp
    settings/setting_row.cpp
    settings/settings_pane.cpp
    settings/worst_case_preview.cpp
    timeline/bar_delegate.cpp
    timeline/ruler.cpp
    timeline/timeline_model.cpp
    timeline/timeline_view.cpp
    window/dialogs.cpp
    window/documents.cpp
    window/error_bar.cpp
    window/layout_memory.cpp
    window/main_window.cpp
    window/welcome_page.cpp
)
stallscope_configure(stallscope_ui <QApplication> <QBoxLayout> <QDateTime> <QLabel> <QPainter> <QWidget>)
target_link_libraries(stallscope_ui PUBLIC Stallscope::Core Qt6::Widgets PRIVATE Qt6::Charts)
