#pragma once

#include "core/base/clock.h"
#include "ui/model/run_view.h"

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
    bool isInOrderOfStart() const
    {
        return (m_sortedBy <= Time || m_sortedBy == Bars) && m_order == Qt::AscendingOrder;
    }

private:
    struct Row {
        int call = 0;
        int attempts = 0;

        /// A call of one attempt is one row.
        int children() const { return attempts > 1 ? attempts : 0; }
    };

    void rebuild();
    std::vector<Row> passingRows() const;
    void sortRows();
    void absorb(const std::vector<int> &calls);
    bool passes(const Call &call) const;
    /// Where it is, or else would be; in a sorted list, the end.
    int rowOf(int call) const;
    QString textOf(const Call &call, std::optional<int> attempt, int column) const;

    RunView &m_view;
    QStringList m_words;
    bool m_isLive = false; ///< When the list was last built.
    int m_sortedBy = Name;
    Qt::SortOrder m_order = Qt::AscendingOrder;
    std::vector<Row> m_rows;
    std::vector<int> m_rowsById;   ///< Empty while that is the order of m_rows.
    std::map<int, Row> m_unlisted; ///< By call; they come after every row.
    Clock m_sinceGrown;
};

} // namespace stallscope
