#include "ui/window/export_menu.h"

#include "core/base/files.h"
#include "core/report/report.h"
#include "ui/charts/plot.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QDir>
#include <QScrollBar>
#include <QTreeView>

namespace stallscope {

namespace {

QImage pictureOf(QWidget &widget)
{
    // Twice the screen's size, so that it stays sharp in a ticket.
    QImage image(widget.size() * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    image.fill(widget.palette().color(QPalette::Base));
    widget.render(&image, {}, {}, QWidget::DrawChildren);
    return image;
}

/// The lanes and their legend, without the switches, and as tall as the rows need.
QImage pictureOfAllRows(QTreeView &lanes)
{
    constexpr int mostRows = 150;
    QWidget &page = *lanes.parentWidget();
    const QSize usual = page.size();
    const int scrolled = lanes.verticalScrollBar()->value();
    int rows = 0;
    for (QModelIndex row = lanes.model()->index(0, 0); row.isValid() && rows < mostRows; row = lanes.indexBelow(row))
        ++rows;
    const int rowHeight = lanes.visualRect(lanes.model()->index(0, 0)).height();
    lanes.setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    page.resize(std::max(usual.width(), 900), usual.height() - lanes.viewport()->height() + rows * rowHeight + 2);
    const QImage image = pictureOf(page);
    lanes.setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    page.resize(usual);
    lanes.verticalScrollBar()->setValue(scrolled);
    return image;
}

} // namespace

ExportMenu::ExportMenu(TabArea &tabs, WindowServices &services, QWidget *window)
    : QMenu(tr("Ex&port"), window), m_tabs(tabs), m_services(services)
{
    addExport("copy.markdown", tr("Copy the summary for a &ticket"), [this] {
        copy(ExportFormat::Markdown);
    })->setShortcut(tr("Ctrl+Shift+C"));
    addExport("copy.curl", tr("Copy as a &curl command"), [this] { copy(ExportFormat::Curl); });
    addSeparator();
    addExport("saveRun", tr("&Run file…"), [this] { saveRun(); })->setShortcut(tr("Ctrl+Shift+R"));
    const std::array labels{tr("&Markdown summary…"),
                            tr("&HTML report…"),
                            tr("H&AR…"),
                            tr("CS&V…"),
                            tr("&Lab that repeats it…"),
                            tr("c&url command…"),
                            tr("&Go client…"),
                            tr("&k6 script…"),
                            tr("Python, with re&quests…"),
                            tr("Python, with http&x…"),
                            tr("&Node.js, with undici…"),
                            tr("&Java, with OkHttp…")};
    for (const ExportFormat format : allValues<ExportFormat>())
        addExport("export." + nameOf(format), labels.at(static_cast<std::size_t>(format)),
                  [this, format] { save(format); });
    addSeparator();
    addPicture("timeline", tr("Timeline"));
    addPicture("latencyChart", tr("Latency per attempt"));
    addPicture("occupancyChart", tr("Connections"));
    addPicture("poolChart", tr("Pool reuse"));
    // While a tool covers the run, an export would be of something else than the user sees.
    connect(&tabs, &TabArea::changed, this, [this] {
        for (QAction *action : actions())
            action->setEnabled(m_tabs.current().shownResults() != nullptr);
    });
}

QAction *ExportMenu::addExport(const QString &id, const QString &text, const std::function<void()> &act)
{
    QAction *action = addAction(text, this, act);
    action->setObjectName("action." + id);
    return action;
}

void ExportMenu::addPicture(const QString &id, const QString &title)
{
    addExport("picture." + id, tr("%1 as PNG…").arg(title), [this, id, title] {
        const ResultsPage *results = m_tabs.current().shownResults();
        auto *chart = results->findChild<QWidget *>(id);
        if (auto *connections = results->findChild<QTreeView *>("connections");
            id == "timeline" && connections->isVisible())
            chart = connections;
        if (!chart->isVisible())
            return m_tabs.current().report({tr("Bring \"%1\" into view first.").arg(title)});
        auto *lanes = qobject_cast<QTreeView *>(chart);
        const QImage image = lanes ? pictureOfAllRows(*lanes) : pictureOf(*chart->parentWidget());
        saveAs(id + ".png", [image](QIODevice &file, const Trace &) { image.save(&file, "PNG"); });
    });
}

void ExportMenu::saveRun()
{
    saveAs("run-" + view().trace()->started.toString("yyyyMMdd-HHmmss") + ".json",
           [](QIODevice &file, const Trace &trace) { writeRun(file, trace); });
}

void ExportMenu::save(ExportFormat format)
{
    if (const Status possible = checkExport(*view().trace(), format); !possible)
        return m_tabs.current().report(possible.error());
    saveAs("run-" + view().trace()->started.toString("yyyyMMdd-HHmmss.") + suffixOf(format),
           [format](QIODevice &file, const Trace &trace) { exportRun(file, trace, format); });
}

void ExportMenu::copy(ExportFormat format)
{
    if (const Status possible = checkExport(*view().trace(), format); !possible)
        return m_tabs.current().report(possible.error());
    const auto write = [trace = view().finishedTrace(), format](BackgroundJobs::Job &) {
        QBuffer text;
        text.open(QIODevice::WriteOnly);
        exportRun(text, *trace, format);
        return QString::fromUtf8(text.data());
    };
    m_services.jobs.run(tr("Writing…"), view().isForBackground(), this, write, [this](const QString &text) {
        QApplication::clipboard()->setText(text);
        emit m_services.told(tr("Copied."));
    });
}

void ExportMenu::saveAs(const QString &name, const std::function<void(QIODevice &, const Trace &)> &write)
{
    const QString path = m_services.dialogs.fileToSave(parentWidget(), QDir(m_services.folder).filePath(name),
                                                       "*." + QFileInfo(name).suffix());
    if (path.isEmpty())
        return;
    m_services.folder = QFileInfo(path).absolutePath();
    const std::shared_ptr<const void> writing = isWriting() ? m_writing.lock() : std::make_shared<const int>();
    m_writing = writing;
    const auto save = [trace = view().finishedTrace(), path, write, writing](BackgroundJobs::Job &job) {
        const Status written = writeFile(
            path, [&](QIODevice &file) { write(file, *trace); }, Readers::Owner,
            [&] { return job.isCancelled.load(); });
        return written ? checkReads(*trace) : written;
    };
    m_services.jobs.run(tr("Writing…"), view().isForBackground(), this, save, [this, path](const Status &saved) {
        saved ? emit m_services.told(tr("Saved %1.").arg(path)) : emit m_services.failed(saved.error());
    });
}

} // namespace stallscope
