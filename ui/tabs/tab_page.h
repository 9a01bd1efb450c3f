#pragma once

#include "core/engine/recording.h"
#include "core/import/import.h"
#include "ui/common/notice_bar.h"
#include "ui/results/results_page.h"
#include "ui/tools/compare_page.h"

#include <QStackedWidget>

namespace stallscope {

enum class Tool {
    Diagnose,
    Advice,
    Compare,
    Simulate,
    Probe,
    Audit,
    Drill,
    History,
    Environments,
    Secrets,
    Keys,
    Inspect
};
constexpr auto namesOf(Tool)
{
    return std::array{"diagnose", "advice",  "compare",      "simulate", "probe", "audit",
                      "drill",    "history", "environments", "secrets",  "keys",  "inspect"};
}

/// One document of the window: a bar on top, its own pane on the left, and on the right a run or a tool.
class TabPage : public Card {
    Q_OBJECT

public:
    ~TabPage() override;

    virtual QString title() const = 0;
    virtual void run() = 0;
    /// Whatever is running in it.
    virtual void stop();
    /// It may ask. When `quitting`, what keep() would save is no loss.
    [[nodiscard]] virtual bool mayClose(bool quitting);
    /// Into the settings' current group, with no credential.
    virtual void keep(QSettings &) const {}
    virtual void restore(const QSettings &) {}
    /// Which run of the history is on show. It is read again when the tab is first looked at.
    void keepRun(QSettings &settings) const;
    void restoreRun(const QSettings &settings);

    bool isBusy() const { return m_coordinator.isBusy(); }
    RunView &view() { return m_view; }
    /// Null while a tool or nothing is on show.
    ResultsPage *shownResults() const { return m_pages->currentWidget() == m_results ? m_results : nullptr; }
    ToolPage *openTool(Tool tool);
    virtual void showResults();
    /// The pane on the left, if there is one that may fold away.
    void togglePane();
    virtual void report(const Problem &problem);

signals:
    /// Its title, what it shows, or whether it is busy.
    void stateChanged();
    void told(const QString &message);
    /// For a tab of its own.
    void scenarioAsked(const Imported &imported);
    void runAsked(const std::shared_ptr<const Trace> &trace, bool runAgain);
    void ticketAsked();
    void reportAsked();

protected:
    explicit TabPage(WindowServices &services);

    void showEvent(QShowEvent *event) override;
    /// Called once, when a tab that was restored is first looked at.
    virtual void readRestored();
    bool eventFilter(QObject *watched, QEvent *event) override;

    /// A `pane` with an accessible name folds away for a page that needs the room.
    /// `idle` is shown until there is a run. With no `pane` there is no bar either, and the result has the whole width.
    void arrange(QWidget *bar, const QWidgetList &notices, QWidget *pane, QWidget *idle,
                 QWidget *aboveResults = nullptr);
    /// Shows it live. `ended` is called once it has finished.
    void follow(std::unique_ptr<Recording> recording, const std::function<void()> &ended = {});
    void showRun(std::shared_ptr<const Trace> trace);
    void dismissError() { m_errors->hide(); }
    ToolPage *tool(Tool tool);

    /// These are called once for each, when it is first needed.
    virtual void connectResults(ResultsPage &results);
    virtual void connectTool(ToolPage &page);

    /// Null while none is on show.
    const ToolPage *shownTool() const { return qobject_cast<ToolPage *>(m_pages->currentWidget()); }
    WindowServices &services() const { return m_coordinator.services(); }
    Draft &draft() { return m_draft; }
    const Draft &draft() const { return m_draft; }
    RunCoordinator &coordinator() { return m_coordinator; }
    Recording *recording() const { return m_recording.get(); }

private:
    ToolPage *makeTool(Tool tool);
    void makeResults();
    QWidget *withPaneSwitch(QWidget *bar);
    void fitPane();

    Draft m_draft;
    RunView m_view;
    RunCoordinator m_coordinator;
    std::unique_ptr<Recording> m_recording;
    QWidget *m_content = nullptr;
    QWidget *m_pane = nullptr; ///< Null unless it may fold away.
    QToolButton *m_paneSwitch = nullptr;
    bool m_pageNeedsRoom = false;
    QDateTime m_keptRun;     ///< When it began. Valid until it has been read.
    bool m_isUnread = false; ///< It was restored, and has not been looked at.
    NoticeBar *m_errors;
    QStackedWidget *m_pages;
    ResultsPage *m_results = nullptr;
    std::map<Tool, ToolPage *> m_tools;
};

} // namespace stallscope
