#pragma once

#include "core/base/worker.h"
#include "core/engine/history.h"
#include "core/engine/preflight.h"
#include "ui/common/dialogs.h"
#include "ui/model/draft.h"
#include "ui/model/window_services.h"

namespace stallscope {

/// What the pages of one tab share: the draft, and the preflight that every run passes. In a tab one thing runs at a
/// time.
class RunCoordinator : public QObject {
    Q_OBJECT

public:
    using Harm = decltype(Preflight::Application::harm);

    RunCoordinator(Draft &draft, WindowServices &services, QWidget *window);

    Draft &draft() const { return m_draft; }
    WindowServices &services() const { return m_services; }
    Dialogs &dialogs() const { return m_services.dialogs; }
    Secrets &secrets() const { return m_services.secrets; }
    /// Ready for something that the user has just asked for.
    Preflight &preflight();
    void stopLogin() { m_preflight.stop(); }
    bool isLoggingIn() const { return m_preflight.isLoggingIn(); }

    /// `scenarios` are made of the draft. `cleared` is not called if they are refused, by a check or by the user.
    void clear(const Result<std::vector<Scenario>> &scenarios, std::function<void(const std::vector<Plan> &)> cleared,
               Harm harm = harmOf);
    void clearStore(std::function<void(const StoreAddress &)> cleared);

    bool isBusy() const { return m_holder != nullptr || isLoggingIn(); }
    /// `holder` says that it has begun to run something, or has ended.
    void setBusy(const QObject *holder, bool busy);

    /// After a run for the history has finished.
    void noteFinished(const Trace &trace, const std::optional<Problem> &historyProblem);
    /// Replaces the draft's written-out credentials by secrets, but for the values in `except`.
    void moveCredentials(const QStringList &except = {});

signals:
    void failed(const Problem &problem);
    void busyChanged();
    /// What the user has to know or do while signing in.
    void notice(const QString &text);

private:
    Draft &m_draft;
    WindowServices &m_services;
    Preflight m_preflight;
    const QObject *m_holder = nullptr;
    int m_requests = 0;         ///< An answer that comes after a newer request, or for a replaced draft, is dropped.
    QStringList m_redirectedTo; ///< Where the draft's last run was led, and might not go unasked.
};

} // namespace stallscope
