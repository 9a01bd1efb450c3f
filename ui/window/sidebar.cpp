#include "ui/window/sidebar.h"

#include "core/engine/history.h"
#include "core/policy/classify.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QDir>
#include <QShortcut>
#include <QStyledItemDelegate>

namespace stallscope {

namespace {

enum SidebarRole { PathRole = Qt::UserRole, RunRole, CommandRole, PrefixRole, ToneRole, NoteRole, IsOpenRole };
constexpr std::size_t runsListed = 5;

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
        const bool isHeading = !index.parent().isValid();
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
        const bool isFolder = !isHeading && index.model()->hasChildren(index);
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
    : m_services(services), m_files(addHeading({})), m_runs(addHeading(tr("Runs")))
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

    QTreeWidgetItem *more = addHeading(tr("More"));
    addCommand(more, "watch", tr("Watch a program…"));
    addCommand(more, "simulate", tr("Simulate the fleet"));
    addCommand(more, "history", tr("History"));
    addCommand(more, "examples", tr("Examples…"));
    listFiles();

    m_runsDue.setSingleShot(true);
    m_runsDue.setInterval(300ms);
    m_runsDue.callOnTimeout(this, &Sidebar::listRuns);
    m_runsDue.start();
    connect(&services, &WindowServices::historyChanged, &m_runsDue, qOverload<>(&QTimer::start));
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

void Sidebar::addCommand(QTreeWidgetItem *parent, const QString &name, const QString &text)
{
    (new QTreeWidgetItem(parent, {text}))->setData(0, CommandRole, "action." + name);
}

void Sidebar::listFiles()
{
    const OpenWorkspace &open = m_services.workspace;
    QSet<QString> folded;
    for (QTreeWidgetItemIterator item(this, QTreeWidgetItemIterator::HasChildren); *item; ++item)
        folded << ((*item)->isExpanded() ? QString() : (*item)->text(0));
    qDeleteAll(m_files->takeChildren());
    m_files->setText(0, open.workspace() ? open.workspace()->title() : tr("No workspace"));
    QHash<QString, QTreeWidgetItem *> folders;
    for (const OpenWorkspace::File &file : open.files()) {
        QTreeWidgetItem *parent = m_files;
        const QStringList parts = QDir(open.workspace()->folder).relativeFilePath(file.path).split('/');
        for (qsizetype depth = 1; depth < parts.size(); ++depth) {
            QTreeWidgetItem *&folder = folders[parts.mid(0, depth).join('/')];
            parent = folder = folder ? folder : new QTreeWidgetItem(parent, {parts[depth - 1]});
            parent->setExpanded(!folded.contains(parent->text(0)));
        }
        auto *item = new QTreeWidgetItem(parent, {file.name.simplified()});
        item->setData(0, PathRole, file.path);
        item->setData(0, PrefixRole, file.method.isEmpty() ? "!" : file.method.left(file.method.size() > 5 ? 3 : 5));
        item->setData(0, ToneRole,
                      static_cast<int>(file.method.isEmpty()           ? Tone::Bad
                                       : isWrite(file.method.toUtf8()) ? Tone::Warning
                                                                       : Tone::Neutral));
        item->setToolTip(0, plainTooltip(parts.join('/')));
    }
    addCommand(m_files, open.workspace() ? "new" : "openFolder",
               open.workspace() ? tr("New request") : tr("Open a folder…"));
    addCommand(m_files, open.workspace() ? "runAll" : "import", open.workspace() ? tr("Run all") : tr("Import…"));
    m_files->setExpanded(true);
    select(QString(m_selected));
}

void Sidebar::listRuns()
{
    auto history = History::open();
    const auto entries = history ? history->search({}) : history.error();
    qDeleteAll(m_runs->takeChildren());
    for (std::size_t i = 0; entries && i < std::min(entries->size(), runsListed); ++i) {
        const History::Entry &entry = (*entries)[i];
        auto *item = new QTreeWidgetItem(
            m_runs,
            {QLocale().toString(entry.started, entry.started.date() == QDate::currentDate() ? "HH:mm" : "d MMM") + ' ' +
             entry.title.section(" · ", 0, 0)});
        const QString figure = entry.p99 ? "p99 " + formatDuration(*entry.p99) : QString();
        item->setData(0, RunRole, entry.id);
        item->setData(0, PrefixRole, Badge{{}, entry.verdict.tone}.marked().trimmed());
        item->setData(0, ToneRole, static_cast<int>(entry.verdict.tone));
        item->setData(0, NoteRole,
                      entry.changes.isEmpty()
                          ? figure
                          : figure + ", " + QString(entry.changes).remove(QRegularExpression(R"((\A|(?<=, ))\w+\.)")));
        item->setToolTip(
            0, plainTooltip(QStringList{entry.title, entry.verdict.text, entry.changes}.join('\n').trimmed()));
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
