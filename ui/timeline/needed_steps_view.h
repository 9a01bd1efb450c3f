#pragma once

#include "ui/model/run_view.h"

#include <QTreeWidget>

namespace stallscope {

/// The requests that were sent because the scenario needs them, above the measured calls. Hidden while there are none.
class NeededStepsView : public QTreeWidget {
    Q_OBJECT

public:
    explicit NeededStepsView(RunView &view);

protected:
    void changeEvent(QEvent *event) override;
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    void reload();
    void refresh();

    RunView &m_view;
    std::size_t m_stepsShown = 0;
    std::vector<std::vector<Segment>> m_bars; ///< By row.
    Duration m_longest{};
};

} // namespace stallscope
