#include "ui/timeline/timeline_model.h"

#include "ui/common/theme.h"

#include <QApplication>

#include <algorithm>

namespace stallscope {

TimelineModel::TimelineModel(RunView &view, QObject *parent) : QAbstractItemModel(parent), m_view(view)
{
    connect(&view, &RunView::replaced, this, &TimelineModel::rebuild);
    connect(&view, &RunView::filterChanged, this, &TimelineModel::rebuild);
    connect(&view, &RunView::updated, this, &TimelineModel::absorb);
}

bool TimelineModel::passes(const Call &call) const
{
    if (!m_view.focus().empty() && !std::ranges::binary_search(m_view.focus(), call.id))
        return false;
    return !m_view.failuresOnly() || call.failed() || std::ranges::any_of(call.attempts, [](const Attempt &attempt) {
        return attempt.end && !attempt.succeeded();
    });
}

void TimelineModel::rebuild()
{
    beginResetModel();
    m_rows.clear();
    m_unlisted.clear();
    if (m_view.trace()) {
        for (const Call &call : m_view.trace()->calls) {
            if (passes(call))
                m_rows.push_back({call.id, static_cast<int>(call.attempts.size())});
        }
    }
    endResetModel();
}

void TimelineModel::absorb(const std::vector<int> &calls)
{
    for (const int id : calls) {
        const Call &call = m_view.trace()->call(id);
        const Row fresh{id, static_cast<int>(call.attempts.size())};
        const int row = rowOf(id);
        if (!passes(call))
            continue;
        if (row == rowCount()) {
            m_unlisted[id] = fresh;
        } else if (m_rows[row].call != id) {
            beginInsertRows({}, row, row);
            m_rows.insert(m_rows.begin() + row, fresh);
            endInsertRows();
        } else if (fresh.attempts > m_rows[row].attempts) {
            beginInsertRows(index(row, 0), m_rows[row].attempts, fresh.attempts - 1);
            m_rows[row] = fresh;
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
    return ref.attempt ? index(*ref.attempt, 0, index(row, 0)) : index(row, 0);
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
    return parent.internalId() == 0 && parent.column() == 0 ? m_rows[parent.row()].attempts : 0;
}

QVariant TimelineModel::data(const QModelIndex &index, int role) const
{
    if (role != Qt::DisplayRole && role != Qt::ForegroundRole && role != Qt::AccessibleTextRole)
        return {};
    const AttemptRef ref = refAt(index);
    const Call &call = m_view.trace()->call(ref.call);
    const Attempt *attempt = ref.attempt ? &call.attempts.at(*ref.attempt) : nullptr;
    const Badge badge = attempt ? badgeOf(*attempt) : badgeOf(call);
    if (role == Qt::ForegroundRole)
        return index.column() == Name
                   ? QVariant()
                   : toneColour(index.column() == Result ? badge.tone : Tone::Neutral, QApplication::palette());
    switch (index.column()) {
    case Name:
        return attempt ? tr("Attempt %1").arg(*ref.attempt + 1) : tr("Call %1").arg(call.id);
    case Result:
        return badge.marked();
    case ConnectionUsed:
        if (call.attempts.empty() && call.reason)
            return reasonLabel({.reason = *call.reason});
        if (!attempt && call.attempts.size() != 1)
            return tr("%n attempt(s)", nullptr, static_cast<int>(call.attempts.size()));
        return connectionLabel(attempt ? *attempt : call.attempts.front());
    default:
        return role == Qt::AccessibleTextRole ? attempt ? resultText(*attempt) : outcomeText(call) : QVariant();
    }
}

QVariant TimelineModel::headerData(int section, Qt::Orientation, int role) const
{
    return role == Qt::AccessibleTextRole
               ? QStringList{tr("Call"), tr("Result"), tr("Connection"), tr("Time")}.value(section)
               : QVariant();
}

} // namespace stallscope
