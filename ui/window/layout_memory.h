#pragma once

class QSettings;
class QWidget;

namespace stallscope {

// A tab's division, and which of its sections are open.
void keepPanes(const QWidget &tab, QSettings &settings);
void restorePanes(QWidget &tab, const QSettings &settings);

/// Its last size and place, as far as the screen has room for them.
void restoreGeometry(QWidget &window, const QSettings &settings);

} // namespace stallscope
