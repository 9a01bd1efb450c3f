#pragma once

#include "core/base/worker.h"
#include "core/engine/history.h"
#include "core/engine/preflight.h"
#include "ui/common/dialogs.h"
#include "ui/model/draft.h"

namespace stallscope {

/// What the window's pages share: the draft, the preflight that every run passes, the secrets and the history.
/// One thing runs at a time, so that no measurement disturbs another.
class RunCoordinator : public QObject {
    Q_OBJECT

public:
    using Harm = decltype(Preflight::Application::harm);

    RunCoordinator(Draft &draft, Dialogs &dialogs, QWidget *window);

    Draft &draft() const { return m_draft; }
    Dialogs &dialogs() const { return m_dialogs; }
    Secrets &secrets() { return m_secrets; }

    /// `scenarios` are made of the draft. `cleared` is not called if they are refused, by a check or by the user.
    void clear(const Result<std::vector<Scenario>> &scenarios, std::function<void(const std::vector<Plan> &)> cleared,
               Harm harm = harmOf);
    void clearStore(std::function<void(const StoreAddress &)> cleared);

    bool isBusy() const { return m_holder != nullptr; }
    /// `holder` says that it has begun to run something, or has ended.
    void setBusy(const QObject *holder, bool busy);

    /// After a run for the history has finished.
    void noteFinished(const Trace &trace, const std::optional<Problem> &historyProblem);
    void storeSecret(const QString &name, const QString &value, const QStringList &hosts);
    /// Replaces the draft's written-out credentials by secrets, but for the values in `except`.
    void moveCredentials(const QStringList &except = {});

signals:
    void failed(const Problem &problem);
    void busyChanged();
    void historyChanged();
    void secretsChanged();

private:
    Draft &m_draft;
    Dialogs &m_dialogs;
    Secrets m_secrets;
    Preflight m_preflight;
    const QObject *m_holder = nullptr;
    int m_requests = 0;         ///< An answer that comes after a newer request, or for a replaced draft, is dropped.
    QStringList m_redirectedTo; ///< Where the draft's last run was led, and might not go unasked.
};

} // namespace stallscope
