#pragma once

#include "ui/common/widgets.h"
#include "ui/model/run_view.h"

namespace stallscope {

class VerdictBanner;

/// Everything about a run: the verdict, the figures, the timeline, the charts and the details.
class ResultsPage : public QWidget {
    Q_OBJECT

public:
    explicit ResultsPage(RunView &view);

    VerdictBanner *banner() const { return m_banner; }

private:
    QLayout *makeFigures();
    void refreshFigures();

    RunView &m_view;
    VerdictBanner *m_banner;
    std::array<Label *, 6> m_figures{};
};

} // namespace stallscope
