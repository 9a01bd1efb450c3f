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
    enum Column { Name, Result, ConnectionUsed, Bars, ColumnCount };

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

private:
    struct Row {
        int call = 0;
        int attempts = 0;
    };

    void rebuild();
    void absorb(const std::vector<int> &calls);
    bool passes(const Call &call) const;
    int rowOf(int call) const;

    RunView &m_view;
    std::vector<Row> m_rows;       ///< By call id.
    std::map<int, Row> m_unlisted; ///< By call; they come after every row.
    Clock m_sinceGrown;
};

} // namespace stallscope
