#pragma once

#include "ui/common/icons.h"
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
    /// For a scenario or a folder of the workspace.
    void menuAsked(const QString &path, const QPoint &place);

protected:
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    QTreeWidgetItem *addHeading(const QString &text);
    void addCommand(QTreeWidgetItem *parent, const QString &name, const QString &text, Icon icon);
    void listFiles();
    void listRuns();
    void choose(const QTreeWidgetItem *item);

    WindowServices &m_services;
    QTreeWidgetItem *m_start;
    QTreeWidgetItem *m_files;
    QTreeWidgetItem *m_runs;
    QString m_selected;
};

} // namespace stallscope
