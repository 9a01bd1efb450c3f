#include "core/diagnosis/rules/rules.h"

#include "core/diagnosis/suspect.h"
#include "core/diagnosis/wording.h"

namespace stallscope {
namespace {

bool isNear(Duration one, Duration other)
{
    return std::chrono::abs(one - other) <= 15ms + other / 20;
}

} // namespace

void findUpstreamLimit(Observations &seen, Findings &findings)
{
    std::map<QString, Choice> kinds;
    for (const Observation *each : seen.open([](const Observation &one) { return one.attempt->failed(); })) {
        const auto &error = each->attempt->error;
        if (error ? !error->clientLeft && (error->kind == ErrorKind::Closed || error->kind == ErrorKind::Reset ||
                                           error->kind == ErrorKind::Truncated)
                  : each->attempt->status >= 500 || each->attempt->status == 408)
            kinds[badgeOf(*each->attempt).text].push_back(each);
    }

    const Choice successes = seen.where(&Observation::succeeded);
    for (auto &[label, errors] : kinds) {
        const auto prompt = std::erase_if(errors, [](const Observation *each) { return each->latency < 100ms; });
        if (errors.empty())
            continue;
        const Duration limit = quantileOf(errors, 0.5);
        const auto isAtLimit = [&](const Observation *each) { return isNear(each->latency, limit); };
        const auto all = std::ssize(errors);
        std::erase_if(errors, std::not_fn(isAtLimit));
        const int status = errors.front()->attempt->status.value_or(0);
        const bool saysTimeout = status == 504 || status == 524 || status == 408;
        // An error that takes as long as a success does is the work's own result.
        const Share successesThere{std::ranges::count_if(successes, isAtLimit), std::ssize(successes)};
        if (std::ssize(errors) < (saysTimeout ? 1 : 3) || 10 * std::ssize(errors) < 7 * all ||
            (!saysTimeout && (successesThere.value() > 0.6 || (status == 500 && successes.empty()))))
            continue;
        // Where the same error also comes at once, a few late ones were only held up on their way.
        if ((2 * prompt > errors.size() && separateOccasions(errors) < 5) || comeFromOneBackend(seen, errors))
            continue;

        Finding &finding = findings.emplace_back(seen.explain(FindingCode::UpstreamLimit, errors));
        const Duration unit = limit < 1s ? 10ms : limit < 10s ? 50ms : 500ms;
        finding.claim = Tr::tr("Something upstream gives up after %1: that is its timeout, not ours.")
                            .arg(formatDuration((limit + unit / 4) / unit * unit));
        finding.grounds = Tr::tr("%n attempt(s) ended in \"%1\" after %2 to %3.", nullptr, weightOf(errors))
                              .arg(label, formatDuration(quantileOf(errors, 0)), formatDuration(quantileOf(errors, 1)));
        if (errors.size() < 3 || (!saysTimeout && successes.empty()))
            finding.doubt(Tr::tr("The server may simply take that long to fail."));
        finding.nextStep =
            status == 503
                ? Tr::tr("Look for that value in the load balancer's queue and connect timeouts; the backends are full "
                         "or away.")
                : Tr::tr("Look for that value in the proxies and gateways on the way. Longer limits here cannot help.");
    }
}

} // namespace stallscope
