#pragma once

#include <QWidget>

namespace stallscope {

/// The manual that is built into the program.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget *parent);
};

} // namespace stallscope
