#pragma once

#include "ui/common/widgets.h"

namespace stallscope {

/// Shows a problem until it is dismissed, or until the action that caused it succeeds.
class ErrorBar : public Card {
    Q_OBJECT

public:
    ErrorBar();
    void report(const Problem &problem);

private:
    Label *m_text;
};

} // namespace stallscope
