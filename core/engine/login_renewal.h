#pragma once

#include "core/client/call_task.h"

#include <QPointer>

namespace stallscope {

/// Holds back the calls that were answered 401 while the login is renewed, and sends each of them once more.
class LoginRenewal {
public:
    /// `ask` leads to renewed() or failed(). `resend` gives a call the request with the newest credentials.
    LoginRenewal(const Clock &clock, std::function<void()> ask, std::function<void(CallTask &)> resend)
        : m_clock(clock), m_ask(std::move(ask)), m_resend(std::move(resend))
    {
    }

    /// After each attempt. If true, the call now waits.
    bool holdsBack(CallTask &call);
    void callStarting(int call) { m_newestCall = call; }
    void callEnded(int call) { m_resent.erase(call); }
    void renewed();
    void failed();

private:
    const Clock &m_clock;
    std::function<void()> m_ask;
    std::function<void(CallTask &)> m_resend;
    std::vector<QPointer<CallTask>> m_held;
    std::map<int, int> m_resent; ///< By call: how many renewals there had been.
    int m_renewals = 0;
    int m_newestCall = 0;
    int m_lastWithOldLogin = 0; ///< The id of a call.
    bool m_hasWorked = true;    ///< The newest login.
    Duration m_lastAsked{};
};

} // namespace stallscope
