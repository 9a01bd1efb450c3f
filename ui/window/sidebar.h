#pragma once

#include "ui/model/window_services.h"

#include <QTreeWidget>

namespace stallscope {

/// The workspace's scenarios, the latest runs, and ways to more.
class Sidebar : public QTreeWidget {
    Q_OBJECT

public:
    explicit Sidebar(WindowServices &services);

    /// Marks the file of the current tab.
    void select(const QString &path);

signals:
    void fileChosen(const QString &path);
    void runChosen(qint64 id);
    /// The object name of one of the window's actions.
    void commandChosen(const QString &name);

private:
    QTreeWidgetItem *addHeading(const QString &text);
    void addCommand(QTreeWidgetItem *parent, const QString &name, const QString &text);
    void listFiles();
    void listRuns();
    void choose(const QTreeWidgetItem *item);

    WindowServices &m_services;
    QTreeWidgetItem *m_files;
    QTreeWidgetItem *m_runs;
    QString m_selected;
    QTimer m_runsDue;
};

} // namespace stallscope
