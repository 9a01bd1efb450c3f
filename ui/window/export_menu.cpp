#include "ui/window/export_menu.h"

#include "core/base/files.h"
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

ExportMenu::ExportMenu(const RunView &view, Dialogs &dialogs, QWidget *window)
    : QMenu(tr("Ex&port"), window), m_view(view), m_dialogs(dialogs)
{
    addExport("copy.markdown", tr("Copy the summary for a &ticket"), [this] {
        copy(ExportFormat::Markdown);
    })->setShortcut(tr("Ctrl+Shift+C"));
    addExport("copy.curl", tr("Copy as a &curl command"), [this] { copy(ExportFormat::Curl); });
    addSeparator();
    const std::array labels{tr("&Markdown summary…"), tr("&HTML report…"), tr("H&AR…"),      tr("CS&V…"),
                            tr("c&url command…"),     tr("&Go client…"),   tr("&k6 script…")};
    for (const ExportFormat format : allValues<ExportFormat>())
        addExport("export." + nameOf(format), labels.at(static_cast<std::size_t>(format)),
                  [this, format] { save(format); });
    addSeparator();
    connect(&m_view, &RunView::figuresDue, this, [this] { setRunCovered(m_covered); });
    addPicture(window->findChild<QWidget *>("lanes")->parentWidget(), "timeline", tr("Timeline"));
    for (const Plot *plot : window->findChildren<Plot *>())
        addPicture(plot->parentWidget(), plot->objectName(), plot->accessibleName());
}

QAction *ExportMenu::addExport(const QString &id, const QString &text, const std::function<void()> &act)
{
    QAction *action = addAction(text, this, act);
    action->setObjectName("action." + id);
    action->setEnabled(false);
    m_exports << action;
    return action;
}

void ExportMenu::setRunCovered(bool covered)
{
    m_covered = covered;
    for (QAction *action : m_exports)
        action->setEnabled(!covered && m_view.trace());
}

void ExportMenu::addPicture(QWidget *chart, const QString &id, const QString &title)
{
    QAction *action = addAction(tr("%1 as PNG…").arg(title), this, [this, chart, id] {
        const auto lanes = chart->findChildren<QTreeView *>();
        const auto shown = std::ranges::find_if(lanes, &QWidget::isVisible);
        const QImage image = shown == lanes.end() ? pictureOf(*chart) : pictureOfAllRows(**shown);
        saveAs(id + ".png", [&](QIODevice &file) { image.save(&file, "PNG"); });
    });
    action->setObjectName("action.picture." + id);
    chart->addAction(action);
    chart->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(this, &QMenu::aboutToShow, action, [action, chart] { action->setEnabled(chart->isVisible()); });
    connect(this, &QMenu::aboutToHide, action, [action] { action->setEnabled(true); });
}

void ExportMenu::save(ExportFormat format)
{
    if (const Status possible = checkExport(*m_view.trace(), format); !possible)
        return emit failed(possible.error());
    saveAs("run-" + m_view.trace()->started.toString("yyyyMMdd-HHmmss.") + suffixOf(format),
           [&](QIODevice &file) { m_view.withFinishedTrace([&](const Trace &trace) { exportRun(file, trace, format); }); });
}

void ExportMenu::copy(ExportFormat format)
{
    if (const Status possible = checkExport(*m_view.trace(), format); !possible)
        return emit failed(possible.error());
    QBuffer text;
    text.open(QIODevice::WriteOnly);
    m_view.withFinishedTrace([&](const Trace &trace) { exportRun(text, trace, format); });
    QApplication::clipboard()->setText(QString::fromUtf8(text.data()));
    emit done(tr("Copied."));
}

void ExportMenu::saveAs(const QString &name, const std::function<void(QIODevice &)> &write)
{
    const QString path =
        m_dialogs.fileToSave(parentWidget(), QDir(m_folder).filePath(name), "*." + QFileInfo(name).suffix());
    if (path.isEmpty())
        return;
    m_folder = QFileInfo(path).absolutePath();
    const Status written = writeFile(path, write);
    written ? emit done(tr("Saved %1.").arg(path)) : emit failed(written.error());
}

} // namespace stallscope
