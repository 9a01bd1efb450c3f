#pragma once

#include "ui/common/widgets.h"
#include "ui/model/run_view.h"

class QStackedWidget;

namespace stallscope {

class TimelineView;

/// The timeline, the connections and the breakdown, a tab each, with the filter and the legends.
class TimelinePane : public Card {
    Q_OBJECT

public:
    explicit TimelinePane(RunView &view);

    TimelineView *timeline() const { return m_timeline; }
    /// What it takes to show so many rows.
    int heightFor(int rows) const;

signals:
    void connectionsShown(bool shown);

private:
    static QWidget *makeFilter(RunView &view);
    static QToolButton *makeOptions(RunView &view);

    TimelineView *m_timeline;
};

} // namespace stallscope
