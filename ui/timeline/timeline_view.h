#pragma once

#include "ui/timeline/ruler.h"
#include "ui/timeline/timeline_model.h"

#include <QTreeView>

namespace stallscope {

class TimelineView : public QTreeView {
    Q_OBJECT

public:
    explicit TimelineView(RunView &view);

    QSize minimumSizeHint() const override { return {200, 3 * fontMetrics().height()}; }

signals:
    void copyAsCurlAsked(const Attempt &attempt);
    void scenarioAsked(const Attempt &attempt);

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void keyPressEvent(QKeyEvent *event) override;

    void contextMenuEvent(QContextMenuEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitColumns();
    void addHeaderChoices(QMenu &menu, const Call &call);
    void followTrouble(const std::vector<int> &calls);
    void openRetried(int first, int last);
    void followSelection();
    void refresh();

    RunView &m_view;
    TimelineModel *m_model;
    Ruler *m_ruler;
    bool m_follows = true;      ///< Until the user scrolls or selects.
    bool m_isFollowing = false; ///< The selection is being moved here, not made here.
    int m_scrolled = 0;
};

} // namespace stallscope
