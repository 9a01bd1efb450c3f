#include "core/engine/login_renewal.h"

#include "core/base/tr.h"

namespace stallscope {

namespace {

/// A login that fails, or does not help, is not tried sooner. More could lock the account.
constexpr Duration loginPause = 30s;
/// Renewals in a row, each within `loginPause` of the last, after which an expiry has to be shown.
constexpr int mostQuickRenewals = 2;

} // namespace

bool LoginRenewal::holdsBack(CallTask &call)
{
    const int id = call.record().id;
    const Attempt &attempt = call.record().attempts.back();
    const bool refused = attempt.status == 401 && !attempt.error && !call.wasRedirected();
    if (m_testingCall == id)
        return endTest(call, refused);

    const auto resent = m_resent.find(id);
    const bool wasResent = resent != m_resent.end();
    const bool hadNewest = wasResent ? resent->second == m_renewals : id > m_lastWithOldLogin;
    m_hasWorked = m_hasWorked || (hadNewest && attempt.succeeded() && m_held.empty());
    if (!refused || (wasResent && hadNewest && !m_hasWorked))
        return false;
    if (isWaiting()) {
        m_held.emplace_back(&call);
        return true;
    }
    if (hadNewest)
        return !wasResent && startRenewal(call);
    m_resent[id] = m_renewals;
    resendSoon(call, Tr::tr("The login was renewed."));
    return true;
}

bool LoginRenewal::startRenewal(CallTask &call)
{
    const Duration now = m_clock.now();
    const bool isQuick = now < m_lastAsked + loginPause;
    if (now < m_pausedUntil || (isQuick && !m_hasWorked))
        return false;
    m_quickRenewals = isQuick ? m_quickRenewals + 1 : 1;
    if (m_quickRenewals <= mostQuickRenewals && !m_refusesValidLogins) {
        askFor(call);
    } else {
        m_testingCall = call.record().id;
        resendSoon(call,
                   Tr::tr("The request was resent with the same login, to see whether that login had really expired."));
    }
    return true;
}

bool LoginRenewal::endTest(CallTask &call, bool refused)
{
    if (refused) {
        m_testingCall.reset();
        askFor(call);
        return true;
    }
    if (call.record().attempts.back().succeeded()) {
        m_refusesValidLogins = true;
        m_pausedUntil = m_clock.now() + loginPause;
    }
    failed();
    return false;
}

void LoginRenewal::askFor(CallTask &call)
{
    m_hasWorked = false;
    m_lastAsked = m_clock.now();
    m_held.emplace_back(&call);
    m_ask();
}

void LoginRenewal::resendSoon(CallTask &call, const QString &why)
{
    QMetaObject::invokeMethod(
        &call,
        [this, &call, why] {
            if (call.isHeld())
                m_resend(call, why);
        },
        Qt::QueuedConnection);
}

void LoginRenewal::callEnded(int call)
{
    m_resent.erase(call);
    if (m_testingCall == call)
        failed();
}

void LoginRenewal::renewed()
{
    ++m_renewals;
    m_lastWithOldLogin = m_newestCall;
    for (const QPointer<CallTask> &call : std::exchange(m_held, {})) {
        if (call && call->isHeld()) {
            m_resent[call->record().id] = m_renewals;
            m_resend(*call, Tr::tr("The login was renewed."));
        }
    }
}

void LoginRenewal::failed()
{
    m_testingCall.reset();
    // From the event loop, since this may run while another call is ending.
    for (const QPointer<CallTask> &call : std::exchange(m_held, {})) {
        if (call)
            QMetaObject::invokeMethod(
                call,
                [call] {
                    if (call->isHeld())
                        call->conclude();
                },
                Qt::QueuedConnection);
    }
}

} // namespace stallscope
