#pragma once

#include "ui/common/widgets.h"
#include "ui/model/run_view.h"

namespace stallscope {

/// Everything about a run: the verdict, the figures, the timeline, the charts and the details.
class ResultsPage : public QWidget {
    Q_OBJECT

public:
    explicit ResultsPage(RunView &view);

private:
    QLayout *makeFigures();
    void refreshFigures();

    RunView &m_view;
    std::array<Label *, 5> m_figures{};
};

} // namespace stallscope
