#pragma once

#include "core/diagnosis/findings.h"

namespace stallscope {

/// The HTTP clients in whose own terms we can give a fix.
enum class KnownClient { Requests, Httpx, Undici, OkHttp };
constexpr auto namesOf(KnownClient)
{
    return std::array{"requests", "httpx", "undici", "okhttp"};
}

/// By its User-Agent.
std::optional<KnownClient> clientOf(const Attempt &attempt);
/// The client that made most of the run's calls, if it is one of them.
std::optional<KnownClient> clientOf(const Trace &trace);

/// The timeouts, retries, pool and key of a policy, as that client's settings.
QStringList settingLines(KnownClient client, const ClientPolicy &policy);
/// Ends a finding's next step with the line of code that takes it, if its client is known and there is one.
void addClientCode(Finding &finding, const Trace &trace);

} // namespace stallscope
