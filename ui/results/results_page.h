#pragma once

#include "ui/common/widgets.h"
#include "ui/details/details_pane.h"
#include "ui/results/cause_page.h"
#include "ui/results/verdict_banner.h"
#include "ui/timeline/timeline_pane.h"

namespace stallscope {

/// Everything about a run: the verdict, the figures, the timeline, the charts and the details.
class ResultsPage : public Card {
    Q_OBJECT

public:
    explicit ResultsPage(RunView &view);

    VerdictBanner *banner() const { return m_banner; }
    CausePage *causePage() const { return m_cause; }
    TimelinePane *lanes() const { return m_lanes; }
    DetailsPane *details() const { return m_details; }
    bool showsCause() const { return m_tabs->currentIndex() == 0; }

signals:
    void pageChanged();

private:
    QWidget *makeFigures();
    void refreshFigures();
    void divideRoom();
    void showAnalysis(const Analysis &analysis);
    void showCalls(const std::vector<int> &calls);

    RunView &m_view;
    VerdictBanner *m_banner;
    TimelinePane *m_lanes;
    CausePage *m_cause = new CausePage;
    FlatTabs *m_tabs = nullptr;
    DetailsPane *m_details = nullptr;
    QSplitter *m_splitter = nullptr;
    QWidget *m_figureRow = nullptr;
    std::array<Label *, 7> m_figures{};
    bool m_isDividedByUser = false;
    std::optional<int> m_rowsFitted; ///< 0 for a run of many calls.
};

} // namespace stallscope
