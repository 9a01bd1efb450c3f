#pragma once

#include "ui/common/widgets.h"
#include "ui/model/run_view.h"

namespace stallscope {

/// The timeline and the connections, a tab each, with their switches and legends.
class TimelinePane : public Card {
    Q_OBJECT

public:
    explicit TimelinePane(RunView &view);

signals:
    void connectionsShown(bool shown);

private:
    static QWidget *makeCallSwitches(RunView &view);
    static QWidget *makeTimeline(RunView &view);
    static QWidget *makeConnections(RunView &view);
};

} // namespace stallscope
