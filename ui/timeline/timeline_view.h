#pragma once

#include "ui/timeline/ruler.h"
#include "ui/timeline/timeline_model.h"

#include <QTreeView>

namespace stallscope {

class TimelineView : public QTreeView {
    Q_OBJECT

public:
    explicit TimelineView(RunView &view);

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void openRetried(int first, int last);
    void followSelection();
    void refresh();

    RunView &m_view;
    TimelineModel *m_model;
    Ruler *m_ruler;
};

} // namespace stallscope
