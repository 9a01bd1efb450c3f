#include "ui/timeline/connections_view.h"

#include "core/diagnosis/wording.h"
#include "core/report/facts.h"
#include "ui/common/legend.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/model/range_gestures.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace stallscope {

class ConnectionsView::Model : public QAbstractListModel {
public:
    Model(RunView &view, QWidget *parent)
        : QAbstractListModel(parent), m_view(view), m_rowHeight(parent->fontMetrics().height() * 2 + 4)
    {
    }

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : m_rows; }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (role == Qt::SizeHintRole)
            return QSize(0, m_rowHeight);
        if (role != Qt::DisplayRole)
            return {};
        const ConnectionRecord connection = recordAt(index);
        return QStringList{
            '#' + QString::number(connection.id), ConnectionsView::tr("%n request(s)", nullptr, connection.requests),
            connection.closedBecause ? closeReasonText(*connection.closedBecause) : ConnectionsView::tr("open"),
            connection.peer}
            .join(" · ");
    }

    /// A live run that is being thinned may have lost the row's connection since it was listed.
    const Occupancy::Lane &laneAt(const QModelIndex &index) const
    {
        static const Occupancy::Lane none;
        const auto &lanes = m_view.occupancy().lanes();
        return std::cmp_less(index.row(), lanes.size()) ? lanes[index.row()] : none;
    }

    ConnectionRecord recordAt(const QModelIndex &index) const
    {
        return m_view.trace()->readConnection(laneAt(index).connection.id);
    }

    void clear()
    {
        beginResetModel();
        m_rows = 0;
        endResetModel();
    }

    void growTo(int rows)
    {
        if (rows <= m_rows)
            return;
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    }

private:
    RunView &m_view;
    int m_rowHeight;
    int m_rows = 0;
};

ConnectionsView::ConnectionsView(RunView &view)
    : m_view(view), m_model(new Model(view, this)), m_ruler(new Ruler(view, this, true))
{
    name(this, "connections", tr("Connections"));
    setHeader(m_ruler);
    setModel(m_model);
    setFrameShape(NoFrame);
    setUniformRowHeights(true);
    setRootIsDecorated(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    new RangeGestures(viewport(), view, [this] { return m_ruler->scale(); }, true);

    connect(&view, &RunView::replaced, this, [this] { m_model->clear(); });
    for (const auto signal : {&RunView::figuresDue, &RunView::occupancyReady, &RunView::rangeChanged})
        connect(&view, signal, this, &ConnectionsView::refresh);
    connect(&view, &RunView::selectionChanged, this, [this] {
        refresh();
        if (const auto row = isVisible() ? selectedLane() : std::nullopt)
            setCurrentIndex(m_model->index(*row));
    });
}

void ConnectionsView::refresh()
{
    if (!isVisible() || !m_view.trace())
        return;
    m_model->growTo(static_cast<int>(m_view.occupancy().lanes().size()));
    viewport()->update();
    m_ruler->viewport()->update();
}

void ConnectionsView::showEvent(QShowEvent *event)
{
    QTreeView::showEvent(event);
    refresh();
    if (const auto row = selectedLane())
        setCurrentIndex(m_model->index(*row));
}

std::optional<int> ConnectionsView::selectedLane() const
{
    const auto &selection = m_view.selection();
    const auto attempts = selection ? m_view.call(selection->call).attempts : std::vector<Attempt>();
    if (attempts.empty())
        return std::nullopt;
    return m_view.occupancy().laneOf(
        attempts.at(selection->attempt.value_or(attempts.size() - 1)).connection.value_or(0));
}

void ConnectionsView::drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const QRect row = option.rect;
    if (index == currentIndex())
        painter->fillRect(row, blend(palette().color(QPalette::Base), palette().color(QPalette::Highlight),
                                     hasFocus() ? 0.24 : 0.14));
    m_ruler->paintGrid(*painter, row);
    const int line = fontMetrics().height();
    painter->setPen(dimColour(palette()));
    painter->drawText(row.adjusted(8, 1, 0, 0), Qt::AlignTop,
                      fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, row.width() - 10));
    paintLane(*painter, QRectF(row.left(), row.top() + line + 3, row.width(), line - 4), m_model->laneAt(index));
}

void ConnectionsView::paintLane(QPainter &painter, const QRectF &lane, const Occupancy::Lane &shown) const
{
    const auto &[connection, uses] = shown;
    if (connection.id == 0)
        return;
    const Trace &trace = *m_view.trace();
    const TimeScale scale = m_ruler->scale();
    const double inset = lane.height() / 2 - 1.5;
    paintStretch(painter, scale, lane.adjusted(0, inset, 0, -inset),
                 {connection.opened, std::min(connection.closed, trace.length)},
                 phaseBrush(Phase::PoolWait, palette()));

    const QBrush reused = reusedConnectionColour(palette());
    const QBrush fresh = newConnectionColour();
    // One stretch and one cross to a pixel are all that can be seen.
    double painted = -1;
    double crossed = -1;
    for (const ConnectionUse &use : uses) {
        if (use.time.from > scale.range.to)
            break;
        const double right = scale.x(use.time.to);
        if (right >= painted + 1) {
            paintStretch(painter, scale, lane, use.time, use.reused ? reused : fresh);
            painted = right;
        }
        if (use.failed && right >= crossed + 4) {
            const QRectF box(right - 3.5, lane.center().y() - 3.5, 7, 7);
            paintMarker(painter, Marker::Circle, box.adjusted(-3, -3, 3, 3), palette().base());
            paintMarker(painter, Marker::Cross, box, toneColour(Tone::Bad, palette()));
            crossed = right;
        }
        if (const auto &chosen = m_view.selection();
            chosen && (chosen->attempt ? use.attempt == *chosen : use.attempt.call == chosen->call))
            paintStretch(painter, scale, QRectF(lane.left(), lane.bottom() + 1, lane.width(), 2), use.time,
                         palette().text());
    }
    if (connection.closed != Duration::max())
        paintStretch(painter, scale, lane.adjusted(0, -1, 0, 1), {connection.closed, connection.closed},
                     palette().text());
}

const ConnectionUse *ConnectionsView::useNear(QPoint position) const
{
    const QModelIndex index = indexAt(position);
    if (!index.isValid())
        return nullptr;
    const Duration at = m_ruler->scale().at(position.x());
    const auto &uses = m_model->laneAt(index).uses;
    const auto nearest = std::ranges::min_element(
        uses, {}, [at](const ConnectionUse &use) { return std::max(use.time.from - at, at - use.time.to); });
    return nearest == uses.end() ? nullptr : &*nearest;
}

void ConnectionsView::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTreeView::currentChanged(current, previous);
    if (!current.isValid() || selectedLane() == current.row())
        return;
    if (const auto &uses = m_model->laneAt(current).uses; !uses.empty())
        m_view.select(uses.front().attempt);
}

void ConnectionsView::keyPressEvent(QKeyEvent *event)
{
    if ((event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) || !currentIndex().isValid())
        return QTreeView::keyPressEvent(event);
    const auto &uses = m_model->laneAt(currentIndex()).uses;
    const auto place = std::ranges::find(uses, m_view.selection(), &ConnectionUse::attempt) - uses.begin();
    if (!uses.empty())
        m_view.select(
            uses[std::clamp<std::ptrdiff_t>(place + (event->key() == Qt::Key_Left ? -1 : 1), 0, std::ssize(uses) - 1)]
                .attempt);
}

bool ConnectionsView::viewportEvent(QEvent *event)
{
    if (const ConnectionUse *clicked =
            event->type() == QEvent::MouseButtonRelease ? useNear(static_cast<QMouseEvent *>(event)->pos()) : nullptr)
        m_view.select(clicked->attempt);
    if (event->type() != QEvent::ToolTip)
        return QTreeView::viewportEvent(event);

    const auto *help = static_cast<QHelpEvent *>(event);
    QStringList lines;
    if (const ConnectionUse *use = useNear(help->pos()))
        lines << tr("Call %1, attempt %2: %3")
                     .arg(use->attempt.call)
                     .arg(*use->attempt.attempt + 1)
                     .arg(formatDuration(use->time.length()));
    if (const QModelIndex index = indexAt(help->pos()); index.isValid()) {
        for (const Fact &fact : factsOf(m_model->recordAt(index)))
            lines << tr("%1: %2").arg(fact.label, fact.value);
    }
    QToolTip::showText(help->globalPos(), plainTooltip(lines.join('\n')), this);
    return true;
}

} // namespace stallscope
