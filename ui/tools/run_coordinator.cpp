#include "ui/tools/run_coordinator.h"

#include "core/scenario/credential_move.h"

namespace stallscope {

RunCoordinator::RunCoordinator(Draft &draft, WindowServices &services, QWidget *window)
    : m_draft(draft), m_services(services), m_preflight(services.secrets,
                                                        {[this, window](const Preflight::Question &question) {
                                                             if (!question.onlyInforms)
                                                                 return dialogs().confirmRun(window, question);
                                                             emit m_services.told(question.text.simplified());
                                                             return Preflight::Answer::Once;
                                                         },
                                                         [this, window](const QString &name, const QString &why) {
                                                             return dialogs().askForSecret(window, name, why);
                                                         },
                                                         false, [this](const QString &text) { emit notice(text); }},
                                                        InHistory::Yes)
{
    m_preflight.loggingInChanged = [this] { emit busyChanged(); };
    connect(&draft, &Draft::replaced, this, [this] {
        ++m_requests;
        m_redirectedTo.clear();
    });
}

Preflight &RunCoordinator::preflight()
{
    m_services.workspace.logins()->forgetFailures();
    m_preflight.useLogins(m_services.workspace.logins());
    return m_preflight;
}

void RunCoordinator::clear(const Result<std::vector<Scenario>> &scenarios,
                           std::function<void(const std::vector<Plan> &)> cleared, Harm harm)
{
    if (isBusy())
        return emit failed({tr("Something is still running; stop it first.")});
    if (const auto mistake = m_draft.firstProblem())
        return emit failed(*mistake);
    if (!scenarios)
        return emit failed(scenarios.error());
    preflight().clear(
        {*scenarios, m_draft.isForeign(), std::move(harm), m_redirectedTo},
        [this, request = ++m_requests, cleared = std::move(cleared)](const Result<std::vector<Plan>> &plans) {
            emit m_services.secretsChanged();
            if (request != m_requests || isBusy())
                return;
            if (plans)
                cleared(*plans);
            else if (!plans.error().message.isEmpty())
                emit failed(plans.error());
        });
}

void RunCoordinator::clearStore(std::function<void(const StoreAddress &)> cleared)
{
    m_preflight.clearStore(m_draft.scenario(), m_draft.isForeign(),
                           [this, cleared = std::move(cleared)](const Result<StoreAddress> &address) {
                               if (address)
                                   cleared(*address);
                               else if (!address.error().message.isEmpty())
                                   emit failed(address.error());
                           });
}

void RunCoordinator::setBusy(const QObject *holder, bool busy)
{
    if (busy || m_holder == holder)
        m_holder = busy ? holder : nullptr;
    emit busyChanged();
}

void RunCoordinator::noteFinished(const Trace &trace, const std::optional<Problem> &historyProblem)
{
    for (const Call &call : trace.calls) {
        if (call.reason == Reason::NoConsent && !m_redirectedTo.contains(call.attempts.back().decision->detail))
            m_redirectedTo << call.attempts.back().decision->detail;
    }
    if (historyProblem)
        emit failed({tr("the run was not kept in the history: %1").arg(historyProblem->text())});
    emit m_services.historyChanged();
}

void RunCoordinator::moveCredentials(const QStringList &except)
{
    if (const auto mistake = m_draft.firstProblem())
        return emit failed(*mistake);
    const CredentialMove move = planCredentialMove(m_draft.scenario(), secrets().names(), except);
    for (const auto &[name, value] : move.secrets.asKeyValueRange())
        m_services.storeSecret(name, value, move.hosts);
    m_draft.replace(move.scenario, true);
}

} // namespace stallscope
