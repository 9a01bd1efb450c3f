#pragma once

#include "ui/timeline/ruler.h"
#include "ui/timeline/timeline_model.h"

#include <QStyledItemDelegate>

namespace stallscope {

/// Paints a timeline row: its words in the first columns, and its phases and waits in the last.
class BarDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    BarDelegate(const RunView &view, const TimelineModel &model, Ruler *ruler);

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                   const QModelIndex &index) override;

private:
    TimeScale scaleFor(const Call &call) const;
    void paintBars(QPainter &painter, const QStyleOptionViewItem &option, const AttemptRef &ref) const;
    void paintBreaker(QPainter &painter, const QStyleOptionViewItem &option, const TimeScale &scale) const;
    void paintNotes(QPainter &painter, const QStyleOptionViewItem &option, const Call &call,
                    const Attempt &attempt) const;

    const RunView &m_view;
    const TimelineModel &m_model;
    const Ruler &m_ruler;
};

} // namespace stallscope
