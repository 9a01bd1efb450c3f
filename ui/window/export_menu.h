#pragma once

#include "core/export/export.h"
#include "ui/window/tab_area.h"

#include <QMenu>

namespace stallscope {

/// Saves or copies the run on show in every export format, and saves its charts as pictures.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    ExportMenu(TabArea &tabs, WindowServices &services, QWidget *window);

    void copy(ExportFormat format);
    void save(ExportFormat format);
    bool isWriting() const { return !m_writing.expired(); }

private:
    QAction *addExport(const QString &id, const QString &text, const std::function<void()> &act);
    void addPicture(const QString &id, const QString &title);
    void saveRun();

    void saveAs(const QString &name, const std::function<void(QIODevice &, const Trace &)> &write);
    RunView &view() const { return m_tabs.current().view(); }

    TabArea &m_tabs;
    WindowServices &m_services;
    std::weak_ptr<const void> m_writing; ///< The jobs that write files hold it.
};

} // namespace stallscope
