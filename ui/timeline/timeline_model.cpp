#include "ui/timeline/timeline_model.h"

#include "core/base/printable.h"
#include "core/report/call_filter.h"
#include "ui/common/theme.h"

#include <QApplication>

namespace stallscope {
namespace {

QString requestTextOf(const Attempt &attempt)
{
    return printable(attempt.method + ' ' + pathOf(attempt));
}

} // namespace

TimelineModel::TimelineModel(RunView &view, QObject *parent) : QAbstractItemModel(parent), m_view(view)
{
    connect(&view, &RunView::replaced, this, [this] {
        setListing({});
        rebuild();
    });
    connect(&view, &RunView::filterChanged, this, &TimelineModel::rebuild);
    connect(&view, &RunView::updated, this, &TimelineModel::absorb);
    connect(&view, &RunView::figuresDue, this, [this] {
        if (m_isLive && (!isInOrderOfStart() || (m_view.trace()->finished && m_view.trace()->store)))
            rebuild();
    });
}

void TimelineModel::sort(int column, Qt::SortOrder order)
{
    using Key = CallSelection::SortKey;
    m_sortedBy = column;
    m_selection.sortKey = column == Request || column == ResponseHeader ? Key::Text
                          : column == Result                            ? Key::Result
                          : column == Took                              ? Key::Duration
                          : column == ConnectionUsed                    ? Key::Connection
                                                                        : Key::Start;
    m_selection.isDescending = order == Qt::DescendingOrder;
    rebuild();
}

void TimelineModel::rebuild()
{
    m_selection.onlyCalls = m_view.focus();
    m_selection.failuresOnly = m_view.failuresOnly();
    m_selection.words = m_view.filterText().split(' ', Qt::SkipEmptyParts);
    m_selection.sortText = [byRequest = m_sortedBy == Request, header = m_view.shownHeader()](const Call &call) {
        return call.attempts.empty() ? QString()
               : byRequest           ? requestTextOf(call.attempts.front())
                                     : printable(responseHeaderOf(call.attempts.back(), header));
    };
    m_isLive = m_view.trace() && !m_view.trace()->finished;
    m_view.workOnTrace(
        tr("Listing the calls…"), this,
        [selection = m_selection](const Trace &trace) { return listCalls(trace, selection); },
        [this](CallListing listing) { setListing(std::move(listing)); });
}

void TimelineModel::setListing(CallListing listing)
{
    beginResetModel();
    m_unlisted.clear();
    m_listing = std::move(listing);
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
        if (row < rowCount() && m_listing.rows[row].call == id) {
            if (fresh.attempts <= m_listing.rows[row].attempts)
                continue;
            if (fresh.children() == 0) {
                m_listing.rows[row] = fresh;
                continue;
            }
            beginInsertRows(index(row, 0), m_listing.rows[row].children(), fresh.attempts - 1);
            m_listing.rows[row] = fresh;
            endInsertRows();
        } else if (!m_selection.includes(call) || (isFull && !call.isTroubled()) ||
                   (!m_selection.words.isEmpty() && !call.end)) {
            continue;
        } else if (row == rowCount()) {
            m_unlisted[id] = fresh;
        } else {
            beginInsertRows({}, row, row);
            m_listing.rows.insert(m_listing.rows.begin() + row, fresh);
            endInsertRows();
        }
    }
    // The view lays out every row again for each new one, so a long list grows in larger steps.
    if (m_unlisted.empty() || (!m_view.trace()->finished && m_sinceGrown.now() < 5us * rowCount()))
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(m_unlisted.size()) - 1);
    for (const auto &[id, row] : std::exchange(m_unlisted, {}))
        m_listing.rows.push_back(row);
    endInsertRows();
    m_sinceGrown = {};
}

// An attempt's index carries its call's id; a call's carries 0.
AttemptRef TimelineModel::refAt(const QModelIndex &index) const
{
    return index.internalId() == 0 ? AttemptRef{m_listing.rows.at(index.row()).call}
                                   : AttemptRef{static_cast<int>(index.internalId()), index.row()};
}

QModelIndex TimelineModel::indexOf(const AttemptRef &ref) const
{
    const int row = rowOf(ref.call);
    if (row == rowCount() || m_listing.rows[row].call != ref.call)
        return {};
    return ref.attempt && m_listing.rows[row].children() > 0 ? index(*ref.attempt, 0, index(row, 0)) : index(row, 0);
}

QModelIndex TimelineModel::index(int row, int column, const QModelIndex &parent) const
{
    if (row < 0 || row >= rowCount(parent) || column < 0 || column >= ColumnCount)
        return {};
    return createIndex(row, column, static_cast<quintptr>(parent.isValid() ? m_listing.rows[parent.row()].call : 0));
}

QModelIndex TimelineModel::parent(const QModelIndex &child) const
{
    return child.internalId() == 0 ? QModelIndex()
                                   : createIndex(rowOf(static_cast<int>(child.internalId())), 0, quintptr(0));
}

int TimelineModel::rowCount(const QModelIndex &parent) const
{
    if (!parent.isValid())
        return static_cast<int>(m_listing.rows.size());
    return parent.internalId() == 0 && parent.column() == 0 ? m_listing.rows[parent.row()].children() : 0;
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
        return attempt ? requestTextOf(number ? *attempt : call.attempts.front()) : QString();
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
