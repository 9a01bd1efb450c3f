file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(stallscope_ui STATIC ${sources})
stallscope_configure(stallscope_ui <QApplication> <QBoxLayout> <QDateTime> <QLabel> <QPainter> <QWidget>)
target_link_libraries(stallscope_ui PUBLIC stallscope_core Qt6::Widgets PRIVATE Qt6::Charts Qt6::DBus)
