#pragma once

#include "core/base/clock.h"
#include "ui/model/run_view.h"
#include "ui/timeline/call_listing.h"

#include <QAbstractItemModel>

#include <map>

namespace stallscope {

/// Calls, each with its attempts as children. It keeps only counts, and reads the rest from the trace.
class TimelineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { Name, Time, Request, Result, Took, ConnectionUsed, ResponseHeader, Bars, ColumnCount };

    TimelineModel(RunView &view, QObject *parent);

    AttemptRef refAt(const QModelIndex &index) const;
    /// Invalid if the filter hides it.
    QModelIndex indexOf(const AttemptRef &ref) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    void sort(int column, Qt::SortOrder order) override;
    bool isInOrderOfStart() const { return m_selection.isInOrderOfStart(); }

private:
    using Row = CallListing::Row;

    void rebuild();
    void setListing(CallListing listing);
    void absorb(const std::vector<int> &calls);
    int rowOf(int call) const { return m_listing.rowOf(call); }
    QString textOf(const Call &call, std::optional<int> attempt, int column) const;

    RunView &m_view;
    CallSelection m_selection;
    bool m_isLive = false; ///< When the list was last built.
    int m_sortedBy = Name;
    CallListing m_listing;
    std::map<int, Row> m_unlisted; ///< By call; they come after every row.
    Clock m_sinceGrown;
};

} // namespace stallscope
