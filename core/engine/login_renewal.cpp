#include "core/engine/login_renewal.h"

namespace stallscope {

namespace {

/// A login that fails, or does not help, is not tried sooner. More could lock the account.
constexpr Duration restAfterFailure = 30s;

} // namespace

bool LoginRenewal::holdsBack(CallTask &call)
{
    const int id = call.record().id;
    const Attempt &attempt = call.record().attempts.back();
    const auto resent = m_resent.find(id);
    const bool hadNewest = resent == m_resent.end() ? id > m_lastWithOldLogin : resent->second == m_renewals;
    m_hasWorked = m_hasWorked || (hadNewest && attempt.succeeded() && m_held.empty());
    if (attempt.status != 401 || attempt.error || call.wasRedirected() ||
        (resent != m_resent.end() && hadNewest && !m_hasWorked))
        return false;
    if (!hadNewest && m_held.empty()) {
        m_resent[id] = m_renewals;
        QMetaObject::invokeMethod(
            &call, [this, &call] { call.isHeld() ? m_resend(call) : void(); }, Qt::QueuedConnection);
        return true;
    }
    if (m_held.empty()) {
        if (resent != m_resent.end() || (!m_hasWorked && m_clock.now() < m_lastAsked + restAfterFailure))
            return false;
        m_hasWorked = false;
        m_lastAsked = m_clock.now();
        m_ask();
    }
    m_held.emplace_back(&call);
    return true;
}

void LoginRenewal::renewed()
{
    ++m_renewals;
    m_lastWithOldLogin = m_newestCall;
    for (const QPointer<CallTask> &call : std::exchange(m_held, {})) {
        if (call && call->isHeld()) {
            m_resent[call->record().id] = m_renewals;
            m_resend(*call);
        }
    }
}

void LoginRenewal::failed()
{
    for (const QPointer<CallTask> &call : std::exchange(m_held, {})) {
        if (call && call->isHeld())
            call->conclude();
    }
}

} // namespace stallscope
