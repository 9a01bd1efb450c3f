#include "ui/timeline/timeline_view.h"

#include "core/base/printable.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/model/range_gestures.h"
#include "ui/timeline/bar_delegate.h"

#include <QClipboard>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <ranges>

namespace stallscope {
namespace {

/// Retried calls open by themselves only this far down; beyond it the rows would bury the overview.
constexpr int rowsOpenedUnasked = 50;

} // namespace

TimelineView::TimelineView(RunView &view)
    : m_view(view), m_model(new TimelineModel(view, this)), m_ruler(new Ruler(view, this))
{
    name(this, "timeline", tr("Timeline"));
    setHeader(m_ruler);
    setModel(m_model);
    setItemDelegate(new BarDelegate(view, *m_model, m_ruler));
    setFrameShape(NoFrame);
    setUniformRowHeights(true);
    setIndentation(fontMetrics().height());
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_ruler->setSortIndicator(TimelineModel::Name, Qt::AscendingOrder);
    setSortingEnabled(true);
    fitColumns();
    new RangeGestures(viewport(), view, [this] { return m_ruler->scale(); }, false);

    connect(m_model, &QAbstractItemModel::modelReset, this, [this] {
        openRetried(0, m_model->rowCount() - 1);
        followSelection();
        if (m_view.trace() && !m_view.trace()->finished) {
            doItemsLayout();
            verticalScrollBar()->setValue(m_scrolled);
        }
    });
    connect(m_model, &QAbstractItemModel::modelAboutToBeReset, this,
            [this] { m_scrolled = verticalScrollBar()->value(); });
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] { m_follows = false; });
    connect(&view, &RunView::replaced, this, [this] {
        m_follows = true;
        scrollToTop();
    });
    connect(&view, &RunView::updated, this, &TimelineView::followTrouble);
    for (const auto signal : {&RunView::figuresDue, &RunView::shownHeaderChanged})
        connect(&view, signal, this, &TimelineView::fitColumns);
    connect(m_model, &QAbstractItemModel::rowsInserted, this, [this](const QModelIndex &parent, int first, int last) {
        parent.isValid() ? openRetried(parent.row(), parent.row()) : openRetried(first, last);
    });
    connect(&view, &RunView::selectionChanged, this, &TimelineView::followSelection);
    connect(&view, &RunView::updated, this, &TimelineView::refresh);
    connect(&view, &RunView::rangeChanged, this, &TimelineView::refresh);
}

void TimelineView::fitColumns()
{
    const Trace *trace = m_view.trace();
    const auto widthOf = [this](const QString &text) { return fontMetrics().horizontalAdvance(text) + 14; };
    const auto differs = [&](const Call &call) {
        return !call.attempts.empty() && !trace->calls.front().attempts.empty() &&
               call.attempts.back().url != trace->calls.front().attempts.front().url;
    };
    const bool severalTargets =
        trace && (trace->watched || std::ranges::any_of(trace->calls | std::views::take(200), differs));
    // In the order in which they give way to the bars.
    Attempt onLateConnection{{.reused = true}};
    onLateConnection.connection = 99;
    const std::array columns{
        std::pair(TimelineModel::Name, 2 * indentation() + widthOf(TimelineModel::tr("attempt %1").arg(9)) - 8),
        std::pair(TimelineModel::Result,
                  widthOf(badgeOf(Attempt{{.error = Failure{ErrorKind::Truncated}}, 0s, 0s}).marked())),
        std::pair(TimelineModel::Took, trace && !trace->hasTimes() ? 0 : widthOf("00.0 ms") + 4),
        std::pair(TimelineModel::ResponseHeader,
                  m_view.shownHeader().isEmpty()
                      ? 0
                      : std::min(widthOf(m_view.shownHeader() + " ▾"), widthOf(QString(20, '0')))),
        std::pair(TimelineModel::Request, severalTargets ? widthOf(QString(17, '0')) : 0),
        std::pair(TimelineModel::Time, widthOf("00:00:00.00")),
        std::pair(TimelineModel::ConnectionUsed, widthOf(connectionLabel(onLateConnection)))};
    int room = viewport()->width() - widthOf(QString(24, '0'));
    for (const auto &[column, width] : columns) {
        const bool shown =
            width > 0 && (width <= room || column == TimelineModel::Name || column == TimelineModel::Result);
        setColumnHidden(column, !shown);
        m_ruler->resizeSection(column, width);
        room -= shown ? width : 0;
    }
    refresh();
}

void TimelineView::resizeEvent(QResizeEvent *event)
{
    QTreeView::resizeEvent(event);
    fitColumns();
}

void TimelineView::followTrouble(const std::vector<int> &calls)
{
    if (!m_follows || m_view.selection() || m_view.trace()->finished)
        return;
    const auto troubled = std::ranges::find_if(calls.rbegin(), calls.rend(),
                                               [this](int id) { return m_view.trace()->call(id).isTroubled(); });
    if (const auto ref = troubled != calls.rend() ? AttemptRef{*troubled} : m_view.longestRunning())
        scrollTo(m_model->indexOf({ref->call}));
}

void TimelineView::contextMenuEvent(QContextMenuEvent *event)
{
    if (!currentIndex().isValid())
        return;
    const AttemptRef ref = m_model->refAt(currentIndex());
    const Call call = m_view.call(ref.call);
    auto *menu = new QMenu(this);
    menu->setObjectName("callMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addCopy = [&](const QString &label, const std::optional<QString> &text) {
        menu->addAction(label, this, [text] { QApplication::clipboard()->setText(*text); })
            ->setEnabled(text.has_value());
    };
    addCopy(tr("Copy the request id"), call.requestId);
    addCopy(tr("Copy the idempotency key"), call.key);
    if (!call.attempts.empty()) {
        const Attempt attempt = call.attempts.at(ref.attempt.value_or(0));
        menu->addAction(tr("Copy as curl"), this, [this, attempt] { emit copyAsCurlAsked(attempt); });
        menu->addAction(tr("Open as a scenario"), this, [this, attempt] { emit scenarioAsked(attempt); });
        addHeaderChoices(*menu->addMenu(tr("Show a header as a column")), call);
    }
    menu->popup(event->globalPos());
}

void TimelineView::addHeaderChoices(QMenu &menu, const Call &call)
{
    menu.addAction(tr("None"), this, [this] { m_view.showHeader({}); });
    const Boxed<Message> &response = call.attempts.back().response;
    for (const Header &header : response ? headersOf(*response) : Headers())
        menu.addAction(withoutMnemonics(printable(header.name)), this,
                       [this, name = header.name] { m_view.showHeader(name); });
}

void TimelineView::openRetried(int first, int last)
{
    for (int row = first; row <= std::min(last, rowsOpenedUnasked); ++row) {
        const QModelIndex index = m_model->index(row, 0);
        if (m_model->rowCount(index) > 0)
            expand(index);
    }
}

void TimelineView::followSelection()
{
    if (const QModelIndex index = m_view.selection() ? m_model->indexOf(*m_view.selection()) : QModelIndex();
        index.isValid()) {
        const QScopedValueRollback following(m_isFollowing, true);
        setCurrentIndex(index);
        // The call's own row stays in sight above its attempts.
        if (index.parent().isValid())
            scrollTo(index.parent());
        scrollTo(index);
    }
}

void TimelineView::refresh()
{
    viewport()->update();
    m_ruler->viewport()->update();
}

void TimelineView::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTreeView::currentChanged(current, previous);
    if (current.isValid() && !m_isFollowing)
        m_view.select(m_model->refAt(current));
}

void TimelineView::drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    // A pale selection, since the usual solid one would swallow the blue bars and the coloured words.
    QStyleOptionViewItem pale = option;
    const QColor tint = blend(palette().color(QPalette::Base), accentColour(), hasFocus() ? 0.2 : 0.12);
    pale.palette.setColor(QPalette::Highlight, tint);
    if (selectionModel()->isSelected(index))
        painter->fillRect(option.rect, tint);
    QTreeView::drawRow(painter, pale, index);
}

void TimelineView::keyPressEvent(QKeyEvent *event)
{
    if (!event->modifiers().testFlag(Qt::ShiftModifier) ||
        (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right))
        return QTreeView::keyPressEvent(event);
    m_view.setRange(
        shifted(m_view.range(), m_view.range().length() / (event->key() == Qt::Key_Left ? -5 : 5), m_view.whole()));
}

} // namespace stallscope
