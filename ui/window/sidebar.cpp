#include "ui/window/sidebar.h"

#include "core/policy/classify.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QContextMenuEvent>
#include <QDir>
#include <QShortcut>
#include <QStyledItemDelegate>

namespace stallscope {

namespace {

enum SidebarRole {
    PathRole = Qt::UserRole,
    FolderRole,
    RunRole,
    CommandRole,
    PrefixRole,
    ToneRole,
    NoteRole,
    IsOpenRole
};

/// A small coloured prefix, the text, and a dim note behind it.
class SidebarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return {100, option.fontMetrics.height() + (index.data(RunRole).isValid() ? option.fontMetrics.height() + 7
                                                    : index.parent().isValid() || index.row() == 0 ? 9
                                                                                                   : 20)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        painter->save();
        const bool isHeading = !index.parent().isValid() && !index.data(CommandRole).isValid();
        const QColor ground = option.palette.color(QPalette::Window);
        if (const bool isOpen = index.data(IsOpenRole).toBool();
            isOpen || (!isHeading && option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus)))
            painter->fillRect(option.rect, blend(ground, accentColour(), isOpen ? 0.2 : 0.09));
        int depth = -1;
        for (QModelIndex above = index.parent(); above.isValid(); above = above.parent())
            ++depth;
        QRect room =
            option.rect.adjusted(10 + 10 * std::max(depth, 0),
                                 isHeading ? option.rect.height() - option.fontMetrics.height() - 9 : 0, -6, 0);
        room.setHeight(option.fontMetrics.height() + 9);
        const auto write = [&](const QString &text, const QFont &font, const QColor &colour, int least) {
            const QString shown = QFontMetrics(font).elidedText(text, Qt::ElideRight, room.width());
            painter->setFont(font);
            painter->setPen(colour);
            painter->drawText(room, Qt::AlignVCenter, shown);
            room.setLeft(room.left() +
                         (text.isEmpty() ? 0 : std::max(QFontMetrics(font).horizontalAdvance(shown), least) + 5));
        };
        QFont small = option.font;
        small.setBold(true);
        small.setPointSizeF(small.pointSizeF() * 0.8);
        const auto tone = static_cast<Tone>(index.data(ToneRole).toInt());
        const bool isFile = index.data(PathRole).isValid();
        const bool isFolder = !isHeading && index.data(FolderRole).isValid();
        if (const auto icon = index.data(Qt::DecorationRole).value<QIcon>(); !icon.isNull()) {
            icon.paint(painter, QRect(room.topLeft(), QSize(option.fontMetrics.height(), room.height())));
            room.setLeft(room.left() + option.fontMetrics.height() + 7);
        }
        write(isFolder ? (option.state.testFlag(QStyle::State_Open) ? "▾" : "▸") : index.data(PrefixRole).toString(),
              isFile ? small : option.font,
              isFile && tone == Tone::Neutral ? reusedConnectionColour(option.palette)
                                              : toneColour(tone, option.palette),
              QFontMetrics(small).horizontalAdvance(isFile ? "POST" : "W"));
        const int textLeft = room.left();
        write(isHeading ? index.data().toString().toUpper() : index.data().toString(), isHeading ? small : option.font,
              isHeading ? dimColour(option.palette) : option.palette.color(QPalette::Text), 0);
        room.translate(0, option.fontMetrics.height());
        room.setLeft(textLeft);
        small.setBold(false);
        small.setPointSizeF(option.font.pointSizeF() * 0.9);
        write(index.data(NoteRole).toString(), small, dimColour(option.palette), 0);
        painter->restore();
    }
};

} // namespace

Sidebar::Sidebar(WindowServices &services)
    : m_services(services), m_start(addHeading(tr("Start"))), m_files(addHeading({})), m_runs(addHeading(tr("Runs")))
{
    name(this, "sidebar", tr("Workspace"));
    setHeaderHidden(true);
    setFrameShape(NoFrame);
    setIndentation(0);
    setSelectionMode(NoSelection);
    setExpandsOnDoubleClick(false);
    setMouseTracking(true);
    setItemDelegate(new SidebarDelegate(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(fontMetrics().averageCharWidth() * 18);
    viewport()->setBackgroundRole(QPalette::Window);

    m_start->setData(0, CommandRole, "action.start");
    m_start->setIcon(0, iconOf(Icon::Home));
    QTreeWidgetItem *tools = addHeading(tr("Tools"));
    addCommand(tools, "watch", tr("Watch a program"), Icon::Terminal);
    addCommand(tools, "inspect", tr("Inspect a process"), Icon::Pulse);
    addCommand(tools, "simulate", tr("Simulate a fleet"), Icon::Bars);
    addCommand(tools, "history", tr("History"), Icon::Clock);
    addCommand(tools, "examples", tr("Examples"), Icon::Book);
    listFiles();

    connect(&services.recentRuns, &RecentRuns::changed, this, &Sidebar::listRuns);
    connect(&services.workspace, &OpenWorkspace::filesChanged, this, &Sidebar::listFiles);
    // Queued, since what is chosen may list the items anew.
    const auto chooseCurrent = [this] {
        QMetaObject::invokeMethod(this, [this] { choose(currentItem()); }, Qt::QueuedConnection);
    };
    connect(this, &QTreeWidget::itemClicked, this, chooseCurrent);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        new QShortcut(key, this, this, chooseCurrent, Qt::WidgetShortcut);
}

QTreeWidgetItem *Sidebar::addHeading(const QString &text)
{
    auto *heading = new QTreeWidgetItem(this, {text});
    heading->setExpanded(true);
    return heading;
}

void Sidebar::addCommand(QTreeWidgetItem *parent, const QString &name, const QString &text, Icon icon)
{
    auto *item = new QTreeWidgetItem(parent, {text});
    item->setData(0, CommandRole, "action." + name);
    item->setIcon(0, iconOf(icon));
}

void Sidebar::contextMenuEvent(QContextMenuEvent *event)
{
    const QTreeWidgetItem *item = event->reason() == QContextMenuEvent::Mouse ? itemAt(event->pos()) : currentItem();
    if (const QString path =
            item ? item->data(0, PathRole).toString() + item->data(0, FolderRole).toString() : QString();
        !path.isEmpty())
        emit menuAsked(path, event->globalPos());
}

void Sidebar::listFiles()
{
    const OpenWorkspace &open = m_services.workspace;
    QSet<QString> folded;
    for (QTreeWidgetItemIterator item(this, QTreeWidgetItemIterator::HasChildren); *item; ++item)
        folded << ((*item)->isExpanded() ? QString() : (*item)->text(0));
    qDeleteAll(m_files->takeChildren());
    m_files->setText(0, open.workspace() ? open.workspace()->title() : tr("Requests"));
    QHash<QString, QTreeWidgetItem *> folders;
    const QDir root(open.workspace() ? open.workspace()->folder : QString());
    m_files->setData(0, FolderRole, open.workspace() ? root.path() : QVariant());
    const auto itemOfFolder = [&](const QStringList &parts) {
        QTreeWidgetItem *parent = m_files;
        for (qsizetype depth = 1; depth <= parts.size(); ++depth) {
            const QString path = root.filePath(parts.mid(0, depth).join('/'));
            QTreeWidgetItem *&folder = folders[path];
            parent = folder = folder ? folder : new QTreeWidgetItem(parent, {parts[depth - 1]});
            parent->setData(0, FolderRole, path);
            parent->setExpanded(!folded.contains(parent->text(0)));
        }
        return parent;
    };
    for (const OpenWorkspace::File &file : open.files()) {
        const QStringList parts = root.relativeFilePath(file.path).split('/');
        auto *item = new QTreeWidgetItem(itemOfFolder(parts.first(parts.size() - 1)), {file.name.simplified()});
        item->setData(0, PathRole, file.path);
        item->setData(0, PrefixRole, file.method.isEmpty() ? "!" : file.method.left(file.method.size() > 5 ? 3 : 5));
        item->setData(0, ToneRole,
                      static_cast<int>(file.method.isEmpty()           ? Tone::Bad
                                       : isWrite(file.method.toUtf8()) ? Tone::Warning
                                                                       : Tone::Neutral));
        item->setToolTip(0, plainTooltip(parts.join('/')));
    }
    for (const QString &folder : open.folders())
        itemOfFolder(root.relativeFilePath(folder).split('/'));
    addCommand(m_files, "new", tr("New request"), Icon::Plus);
    if (open.workspace()) {
        addCommand(m_files, "runAll", tr("Run all"), Icon::Play);
    } else {
        addCommand(m_files, "openFolder", tr("Open a folder…"), Icon::Folder);
        addCommand(m_files, "import", tr("Import…"), Icon::Import);
    }
    m_files->setExpanded(true);
    select(QString(m_selected));
}

void Sidebar::listRuns()
{
    qDeleteAll(m_runs->takeChildren());
    for (const RecentRun &run : *m_services.recentRuns.runs()) {
        auto *item = new QTreeWidgetItem(m_runs, {run.title});
        item->setData(0, RunRole, run.id);
        item->setData(0, PrefixRole, Badge{{}, run.finding.tone}.marked().trimmed());
        item->setData(0, ToneRole, static_cast<int>(run.finding.tone));
        item->setData(0, NoteRole, run.when + " · " + (run.change.isEmpty() ? run.finding.text : run.change));
        item->setToolTip(0, plainTooltip(run.details));
    }
    m_runs->setHidden(m_runs->childCount() == 0);
    m_runs->setExpanded(true);
}

void Sidebar::select(const QString &path)
{
    m_selected = path;
    for (QTreeWidgetItemIterator item(this); *item; ++item)
        (*item)->setData(0, IsOpenRole, !path.isEmpty() && (*item)->data(0, PathRole) == path);
}

void Sidebar::choose(const QTreeWidgetItem *item)
{
    if (!item)
        return;
    if (item->data(0, PathRole).isValid())
        emit fileChosen(item->data(0, PathRole).toString());
    else if (item->data(0, RunRole).isValid())
        emit runChosen(item->data(0, RunRole).toLongLong());
    else if (item->data(0, CommandRole).isValid())
        emit commandChosen(item->data(0, CommandRole).toString());
    else if (item->parent())
        setExpanded(indexFromItem(item), !item->isExpanded());
}

} // namespace stallscope
