#include "ui/timeline/timeline_model.h"

#include "core/base/printable.h"
#include "core/report/call_filter.h"
#include "ui/common/theme.h"

#include <QApplication>

#include <algorithm>
#include <numeric>

namespace stallscope {

TimelineModel::TimelineModel(RunView &view, QObject *parent) : QAbstractItemModel(parent), m_view(view)
{
    connect(&view, &RunView::replaced, this, &TimelineModel::rebuild);
    connect(&view, &RunView::filterChanged, this, &TimelineModel::rebuild);
    connect(&view, &RunView::updated, this, &TimelineModel::absorb);
    connect(&view, &RunView::figuresDue, this, [this] {
        if (m_isLive && (!isInOrderOfStart() || (m_view.trace()->finished && m_view.trace()->store)))
            rebuild();
    });
}

bool TimelineModel::passes(const Call &call) const
{
    if (!m_view.focus().empty() && !std::ranges::binary_search(m_view.focus(), call.id))
        return false;
    return (!m_view.failuresOnly() || call.isTroubled()) && matchesFilter(call, m_words);
}

std::vector<TimelineModel::Row> TimelineModel::passingRows() const
{
    const Trace &trace = *m_view.trace();
    std::vector<Row> rows;
    if (!m_words.isEmpty()) {
        forEachRecord<Call>(trace, [&](const Call &call) {
            if (passes(call))
                rows.push_back({call.id, static_cast<int>(call.attempts.size())});
        });
        return rows;
    }
    // A call's marks come together.
    forEachMark(trace, [&](const AttemptMark &mark) {
        if ((m_view.failuresOnly() && !mark.troubled) ||
            (!m_view.focus().empty() && !std::ranges::binary_search(m_view.focus(), mark.call)))
            return;
        if (rows.empty() || rows.back().call != mark.call)
            rows.push_back({mark.call});
        rows.back().attempts += mark.unsent ? 0 : 1;
    });
    // Calls end nearly in the order of their starts, which a merge sort is quick at.
    std::ranges::stable_sort(rows, {}, &Row::call);
    return rows;
}

void TimelineModel::sortRows()
{
    std::vector<qint64> keys(m_rows.size());
    const auto keyOf = [&](int call) {
        const int row = rowOf(call);
        return row < rowCount() && m_rows[row].call == call ? &keys[row] : nullptr;
    };
    if (m_sortedBy == Request || m_sortedBy == ResponseHeader) {
        std::map<QString, std::vector<qint64 *>> byText;
        forEachRecord<Call>(*m_view.trace(), [&](const Call &call) {
            if (qint64 *key = keyOf(call.id))
                byText[textOf(call, {}, m_sortedBy)].push_back(key);
        });
        for (qint64 rank = 0; const auto &[text, places] : byText)
            std::ranges::for_each(places, [rank = ++rank](qint64 *key) { *key = rank; });
    } else {
        forEachMark(*m_view.trace(), [&, began = Duration()](const AttemptMark &mark) mutable {
            began = mark.index == 0 ? mark.start : began;
            if (qint64 *key = keyOf(mark.call))
                *key = m_sortedBy == Took             ? (mark.end() - began).count()
                       : m_sortedBy == Result         ? mark.status + (mark.failed ? 1000 : 0)
                       : m_sortedBy == ConnectionUsed ? mark.connection
                                                      : mark.call;
        });
    }
    std::vector<int> order(m_rows.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&](int row) { return m_order == Qt::AscendingOrder ? keys[row] : -keys[row]; });
    const std::vector<Row> byId = m_rows;
    m_rowsById.resize(order.size());
    for (int row = 0; row < std::ssize(order); ++row) {
        m_rows[row] = byId[order[row]];
        m_rowsById[order[row]] = row;
    }
}

void TimelineModel::sort(int column, Qt::SortOrder order)
{
    m_sortedBy = column;
    m_order = order;
    rebuild();
}

void TimelineModel::rebuild()
{
    beginResetModel();
    m_words = m_view.filterText().split(' ', Qt::SkipEmptyParts);
    m_unlisted.clear();
    m_rowsById.clear();
    m_isLive = m_view.trace() && !m_view.trace()->finished;
    m_rows = m_view.trace() ? passingRows() : std::vector<Row>();
    if (m_view.trace() && !isInOrderOfStart())
        sortRows();
    endResetModel();
}

void TimelineModel::absorb(const std::vector<int> &calls)
{
    if (!isInOrderOfStart())
        return;
    // Until it has finished, a very long run adds only its trouble to the list.
    const bool isFull = rowCount() > 200'000 || m_view.trace()->thinnedFrom;
    for (const int id : calls) {
        const Call &call = m_view.trace()->call(id);
        const Row fresh{id, static_cast<int>(call.attempts.size())};
        const int row = rowOf(id);
        if (row < rowCount() && m_rows[row].call == id) {
            if (fresh.attempts <= m_rows[row].attempts)
                continue;
            if (fresh.children() == 0) {
                m_rows[row] = fresh;
                continue;
            }
            beginInsertRows(index(row, 0), m_rows[row].children(), fresh.attempts - 1);
            m_rows[row] = fresh;
            endInsertRows();
        } else if (!passes(call) || (isFull && !call.isTroubled()) || (!m_words.isEmpty() && !call.end)) {
            continue;
        } else if (row == rowCount()) {
            m_unlisted[id] = fresh;
        } else {
            beginInsertRows({}, row, row);
            m_rows.insert(m_rows.begin() + row, fresh);
            endInsertRows();
        }
    }
    // The view lays out every row again for each new one, so a long list grows in larger steps.
    if (m_unlisted.empty() || (!m_view.trace()->finished && m_sinceGrown.now() < 5us * rowCount()))
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(m_unlisted.size()) - 1);
    for (const auto &[id, row] : std::exchange(m_unlisted, {}))
        m_rows.push_back(row);
    endInsertRows();
    m_sinceGrown = {};
}

int TimelineModel::rowOf(int call) const
{
    if (!m_rowsById.empty()) {
        const auto place = std::ranges::lower_bound(m_rowsById, call, {}, [this](int row) { return m_rows[row].call; });
        return place == m_rowsById.end() ? rowCount() : *place;
    }
    return static_cast<int>(std::ranges::lower_bound(m_rows, call, {}, &Row::call) - m_rows.begin());
}

// An attempt's index carries its call's id; a call's carries 0.
AttemptRef TimelineModel::refAt(const QModelIndex &index) const
{
    return index.internalId() == 0 ? AttemptRef{m_rows.at(index.row()).call}
                                   : AttemptRef{static_cast<int>(index.internalId()), index.row()};
}

QModelIndex TimelineModel::indexOf(const AttemptRef &ref) const
{
    const int row = rowOf(ref.call);
    if (row == rowCount() || m_rows[row].call != ref.call)
        return {};
    return ref.attempt && m_rows[row].children() > 0 ? index(*ref.attempt, 0, index(row, 0)) : index(row, 0);
}

QModelIndex TimelineModel::index(int row, int column, const QModelIndex &parent) const
{
    if (row < 0 || row >= rowCount(parent) || column < 0 || column >= ColumnCount)
        return {};
    return createIndex(row, column, static_cast<quintptr>(parent.isValid() ? m_rows[parent.row()].call : 0));
}

QModelIndex TimelineModel::parent(const QModelIndex &child) const
{
    return child.internalId() == 0 ? QModelIndex()
                                   : createIndex(rowOf(static_cast<int>(child.internalId())), 0, quintptr(0));
}

int TimelineModel::rowCount(const QModelIndex &parent) const
{
    if (!parent.isValid())
        return static_cast<int>(m_rows.size());
    return parent.internalId() == 0 && parent.column() == 0 ? m_rows[parent.row()].children() : 0;
}

QString TimelineModel::textOf(const Call &call, std::optional<int> number, int column) const
{
    const Attempt *attempt = number                  ? &call.attempts.at(*number)
                             : call.attempts.empty() ? nullptr
                                                     : &call.attempts.back();
    const Duration start = number ? attempt->start : call.start;
    switch (column) {
    case Name:
        return number ? tr("attempt %1").arg(*number + 1) : QString::number(call.id);
    case Time:
        return m_view.trace()->clockTimeOf(start).toLocalTime().toString("HH:mm:ss.zzz").chopped(1);
    case Request:
        return attempt ? printable(attempt->method + ' ' + pathOf(number ? *attempt : call.attempts.front()))
                       : QString();
    case Result:
        return (number ? badgeOf(*attempt) : badgeOf(call)).marked();
    case Took:
        return formatDuration((number ? attempt->end : call.end).value_or(std::max(start, m_view.trace()->length)) -
                              start);
    case ConnectionUsed:
        if (!attempt)
            return call.reason ? reasonLabel({.reason = *call.reason}) : QString();
        return number || call.attempts.size() == 1
                   ? connectionLabel(*attempt)
                   : tr("%n attempt(s)", nullptr, static_cast<int>(call.attempts.size()));
    case ResponseHeader:
        return attempt ? printable(responseHeaderOf(*attempt, m_view.shownHeader())) : QString();
    default:
        return number ? resultText(*attempt) : outcomeText(call);
    }
}

QVariant TimelineModel::data(const QModelIndex &index, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (index.column() == Took ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    if (role != Qt::DisplayRole && role != Qt::ForegroundRole && role != Qt::AccessibleTextRole)
        return {};
    const AttemptRef ref = refAt(index);
    const Call call = m_view.call(ref.call);
    if (ref.attempt >= std::ssize(call.attempts) || (role == Qt::DisplayRole && index.column() == Bars))
        return {};
    if (role != Qt::ForegroundRole)
        return textOf(call, ref.attempt, index.column());
    if (index.column() == Name || index.column() == Took || index.column() == Request)
        return {};
    const Badge badge = ref.attempt ? badgeOf(call.attempts[*ref.attempt]) : badgeOf(call);
    return toneColour(index.column() == Result ? badge.tone : Tone::Neutral, QApplication::palette());
}

QVariant TimelineModel::headerData(int section, Qt::Orientation, int role) const
{
    if (role != Qt::AccessibleTextRole && role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Call"), tr("Time"),       tr("Request"),        tr("Result"),
                       tr("Took"), tr("Connection"), m_view.shownHeader(), tr("Phases")}
        .value(section);
}

} // namespace stallscope
