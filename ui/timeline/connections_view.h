#pragma once

#include "ui/timeline/ruler.h"

#include <QTreeView>

namespace stallscope {

/// The pool as swim-lanes: a row for each connection, always in run time.
class ConnectionsView : public QTreeView {
    Q_OBJECT

public:
    explicit ConnectionsView(RunView &view);

protected:
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    bool viewportEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    class Model;

    void refresh();
    void paintLane(QPainter &painter, const QRectF &lane, const Occupancy::Lane &shown) const;
    const ConnectionUse *useNear(QPoint position) const;
    std::optional<int> selectedLane() const;

    RunView &m_view;
    Model *m_model;
    Ruler *m_ruler;
};

} // namespace stallscope
