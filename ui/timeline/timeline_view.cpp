#include "ui/timeline/timeline_view.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/model/range_gestures.h"
#include "ui/timeline/bar_delegate.h"

#include <QKeyEvent>
#include <QPainter>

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
    const auto widthOf = [this](const QString &text) { return fontMetrics().horizontalAdvance(text) + 10; };
    m_ruler->resizeSection(TimelineModel::Name, 2 * indentation() + widthOf(TimelineModel::tr("Attempt %1").arg(99)));
    m_ruler->resizeSection(TimelineModel::Result,
                           widthOf(badgeOf(Attempt{{.error = Failure{ErrorKind::Truncated}}, 0s, 0s}).marked()) + 6);
    m_ruler->resizeSection(TimelineModel::ConnectionUsed, widthOf(connectionLabel({.connection = 9, .stream = 99})));
    new RangeGestures(viewport(), view, [this] { return m_ruler->scale(); }, false);

    connect(m_model, &QAbstractItemModel::modelReset, this, [this] {
        openRetried(0, m_model->rowCount() - 1);
        followSelection();
    });
    connect(m_model, &QAbstractItemModel::rowsInserted, this, [this](const QModelIndex &parent, int first, int last) {
        parent.isValid() ? openRetried(parent.row(), parent.row()) : openRetried(first, last);
    });
    connect(&view, &RunView::selectionChanged, this, &TimelineView::followSelection);
    connect(&view, &RunView::updated, this, &TimelineView::refresh);
    connect(&view, &RunView::rangeChanged, this, &TimelineView::refresh);
}

void TimelineView::openRetried(int first, int last)
{
    for (int row = first; row <= std::min(last, rowsOpenedUnasked); ++row) {
        const QModelIndex index = m_model->index(row, 0);
        if (m_model->rowCount(index) > 1 || m_view.trace()->scenario.load.totalCalls() == 1)
            expand(index);
    }
}

void TimelineView::followSelection()
{
    if (const QModelIndex index = m_view.selection() ? m_model->indexOf(*m_view.selection()) : QModelIndex();
        index.isValid()) {
        setCurrentIndex(index);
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
    if (current.isValid())
        m_view.select(m_model->refAt(current));
}

void TimelineView::drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    // A pale selection, since the usual solid one would swallow the blue bars and the coloured words.
    QStyleOptionViewItem pale = option;
    const QColor tint =
        blend(palette().color(QPalette::Base), palette().color(QPalette::Highlight), hasFocus() ? 0.24 : 0.14);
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
