#pragma once

class QSettings;
class QWidget;

// The window's size, its splitters, and which sections are open.
namespace stallscope {

void keepLayout(const QWidget &window, QSettings &settings);
void restoreLayout(QWidget &window, const QSettings &settings);

} // namespace stallscope
