#pragma once

#include "ui/common/widgets.h"
#include "ui/model/draft.h"

namespace stallscope {

/// The lab's script and settings, full size.
class LabPage : public Card {
    Q_OBJECT

public:
    explicit LabPage(Draft &draft);

signals:
    void watchAsked();
};

/// The faults to inject against any server.
class InjectPage : public Card {
    Q_OBJECT

public:
    explicit InjectPage(Draft &draft);
};

} // namespace stallscope
