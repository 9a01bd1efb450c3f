#pragma once

#include "core/experiment/folder_run.h"
#include "ui/tabs/tab_page.h"

class QListWidget;

namespace stallscope {

/// Every scenario of the workspace, as saved, and the result of the chosen one.
class RunAllTab : public TabPage {
    Q_OBJECT

public:
    using NextStep = std::function<void(VerdictBanner &)>;

    explicit RunAllTab(WindowServices &services);

    QString title() const override { return tr("Run all"); }
    void run() override;
    void stop() override;

signals:
    /// To be taken in the scenario's own tab, on the run that is on show here.
    void nextStepAsked(const QString &path, const stallscope::RunAllTab::NextStep &step);

protected:
    void changeEvent(QEvent *event) override;

private:
    void colourResults();
    void connectResults(ResultsPage &results) override;
    void noteEnd(std::size_t index);
    void showChosen();

    Label *m_state;
    Label *m_problem;
    StartButton *m_start;
    QListWidget *m_list;
    std::unique_ptr<FolderRun> m_run;
    int m_passed = 0;
};

} // namespace stallscope
