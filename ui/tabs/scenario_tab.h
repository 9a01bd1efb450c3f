#pragma once

#include "ui/composer/request_bar.h"
#include "ui/settings/editor_pane.h"
#include "ui/tabs/draft_keeper.h"
#include "ui/tabs/tab_page.h"

namespace stallscope {

/// A scenario beside its result.
class ScenarioTab : public TabPage {
    Q_OBJECT

public:
    explicit ScenarioTab(WindowServices &services);

    QString title() const override { return m_keeper.title(); }
    void run() override { runAgainst(nullptr); }
    /// Of its own workspace, which need not be the open one.
    QString environment() const { return draft().scenario().environment; }
    bool mayClose(bool quitting) override;
    void keep(QSettings &settings) const override { m_keeper.keep(settings); }
    void restore(const QSettings &settings) override { m_keeper.restore(settings); }
    void report(const Problem &problem) override;

    DraftKeeper &keeper() { return m_keeper; }
    EditorPane &editor() const { return *m_editor; }
    void focusUrl() { m_bar->focusUrl(); }
    bool isModified() const { return draft().isModified(); }
    /// It holds no result and no work of the user's, or with `butUrl` none but a URL, and may be taken for something
    /// else.
    bool isVacant(bool butUrl = false) { return !view().trace() && isBlank(butUrl); }

    void openImported(const Imported &imported);
    void tellLeftOut(const QStringList &notes);
    void runExample(const QString &name);
    /// With the run's own settings.
    void openRun(const std::shared_ptr<const Trace> &trace);
    /// Beside the editor's settings. False if it is of another request, or the tab is busy.
    [[nodiscard]] bool showPastRun(const std::shared_ptr<const Trace> &trace);
    void serveLab();
    void diagnose();

signals:
    void curlPasted(const QString &command);
    void exampleChosen(const QString &name);

private:
    bool isBlank(bool butUrl = false) const;
    void connectResults(ResultsPage &results) override;
    void connectTool(ToolPage &page) override;
    /// With `baseline`, the run takes its seed and ends beside it in the Compare page.
    /// For this one run, the `keysOfBaseline` have the baseline's values and not the editor's.
    void runAgainst(const std::shared_ptr<const Trace> &baseline, const QStringList &keysOfBaseline = {});
    bool cure(const Cure &cure);
    void tryCure(const Cure &chosen);
    void capture(const QString &name, const QString &field, const ResponseParts &response);
    void openCompared(const std::shared_ptr<const Trace> &trace, const Scenario &settings, const QStringList &varied);
    QStringList keysUnlikeRun() const;
    void loadSettingsOfRun();
    void refreshNotices();
    /// True if the request lacks a variable that another of the workspace's scenarios captures.
    bool offerLogin();

    DraftKeeper m_keeper;
    RequestBar *m_bar;
    EditorPane *m_editor;
    NoticeBar *m_leftOut;
    NoticeBar *m_offer;
    NoticeBar *m_unlike;
    NoticeBar *m_login;
    QString m_offeredLogin;          ///< A file's path.
    std::optional<Scenario> m_asRun; ///< Resolved, with credentials if they are known. Of the run on show.
    QTimer m_settling;
    bool m_offered = false;
};

} // namespace stallscope
