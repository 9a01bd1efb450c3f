#include "core/experiment/diagnosis.h"

#include "core/base/tr.h"
#include "core/diagnosis/observations.h"
#include "core/experiment/diagnosis_changes.h"
#include "core/policy/classify.h"
#include "core/scenario/setting.h"

#include <QHostInfo>

#include <set>

namespace stallscope {
namespace {

/// After this no further change is tried.
constexpr Duration patience = 55s;
constexpr int enoughBad = 12;

/// What the server or the network did, rather than what our own settings invite.
bool isTrouble(const Finding &finding)
{
    return finding.severity == Severity::Warning && finding.code >= FindingCode::BadFraming &&
           finding.code <= FindingCode::SlowTail;
}

int requestsInCall(const Scenario &scenario)
{
    return 1 + (scenario.http.followRedirects ? scenario.http.maxRedirects : 0);
}

/// The longest Retry-After is the best guess at how long a rate limit remembers requests.
Duration pauseAskedIn(const Trace &trace)
{
    Duration longest = 1s;
    for (const Call &call : trace.calls) {
        for (const Attempt &attempt : call.attempts)
            longest = std::max(longest, pauseAskedBy(trace, attempt));
    }
    return longest;
}

} // namespace

Scenario Diagnosis::scenarioFor(const Scenario &original)
{
    Scenario scenario = original;
    scenario.retry.maxAttempts = 1;
    scenario.retry.replayStale = ReplayStale::Off;
    scenario.breaker = {};
    scenario.checks = {};
    scenario.cure = {};
    scenario.load.stopAfterFailures.reset();
    return scenario;
}

std::optional<QString> Diagnosis::harm(std::span<const Plan> plans, int mostRequests)
{
    const Plan &plan = plans.front();
    const bool writes = isWrite(plan.scenario.request.method.toUpper().toUtf8());
    if (plan.request.usesLab() || (!writes && (plan.routes.isLocal(plan.origin) || mostRequests <= 100)))
        return std::nullopt;
    const QString text = Tr::tr("This sends up to %1 requests, in about a minute: %2.")
                             .arg(QString::number(mostRequests), targetOf(plan));
    return writes ? Tr::tr("%1 Each of them may change data there.").arg(text) : text;
}

Diagnosis::Diagnosis(Plan plan, int mostRequests, InHistory inHistory)
    : Experiment(std::nullopt, inHistory), m_plan(std::move(plan)), m_mostRequests(mostRequests)
{
    const Origin &origin = m_plan.origin;
    const auto note = [this, origin](const QList<QHostAddress> &addresses) {
        for (const QHostAddress &address : addresses.mid(0, 4))
            m_addresses << origin.authority() + ':' + Endpoint{address}.text().section(':', 0, -2);
    };
    // A proxy dials for itself, and "localhost" has a family that nobody listens on.
    const auto proxy = m_plan.routes.proxyFor(origin);
    if (m_plan.request.usesLab() || (proxy && *proxy) || !m_plan.routes.unixSocket().isEmpty())
        return;
    if (const auto known = m_plan.routes.knownAddresses(origin); !known.isEmpty())
        note(origin.host == "localhost" && m_plan.scenario.network.resolve.isEmpty() ? QList<QHostAddress>() : known);
    else if (origin.host != "localhost")
        QHostInfo::lookupHost(origin.host, this, [note](const QHostInfo &found) { note(found.addresses()); });
}

void Diagnosis::planAttempts()
{
    const bool hasOwnLoad = m_plan.scenario.load.totalCalls() > 1;
    const QStringList plain{"load.rate=off", "load.burst=off", "load.pause=0s"};
    m_attempts = {
        hasOwnLoad ? Cure{Tr::tr("As it is")}
                   : Cure{Tr::tr("As it is, 4 at once"), plain + QStringList{"load.concurrency=4", "load.pause=100ms"}},
        {Tr::tr("24 at once"), plain + QStringList{"load.concurrency=24", "pool.max_idle_per_host=24"}},
        {Tr::tr("With pauses of 6 s"), plain + QStringList{"load.concurrency=6", "load.pause=6s"}}};
}

void Diagnosis::start(const Cure &change, int calls, Duration length, const std::function<void(Trial &)> &ended)
{
    Scenario scenario = m_plan.scenario;
    const Status applied =
        applyCure(scenario, {{}, (m_stage == Stage::Reproducing ? QStringList() : m_load) + change.settings});
    // A call may be redirected; before the first has shown how often, assume the worst.
    const int perCall = m_trials.empty()
                            ? requestsInCall(scenario)
                            : static_cast<int>(std::ceil(summarize(*m_trials.front().trace).attemptsPerCall()));
    // The history then keeps trials apart from the user's own runs.
    scenario.name = Tr::tr("Diagnose: %1").arg(change.label);
    scenario.load.calls = std::clamp(requestsLeft() / std::max(perCall, 1), 1, calls);
    scenario.load.duration = std::max(length, scenario.load.pause * 5 / 2);
    auto plan = applied ? Plan::make(scenario, m_plan.environment) : applied.error();
    if (plan)
        plan->consent = m_plan.consent;
    m_current = change.label;

    // A stalled call is known to be bad long before its limit, so a trial does not wait for that.
    const auto enough = [this, last = *scenario.load.calls, end = *scenario.load.duration](const Trace &trace) {
        const auto isUndecided = [&](const Call &call) {
            return !call.end && trace.length - call.start < 2 * std::min<Duration>(m_slowerThan, 1h);
        };
        return m_stage != Stage::Reproducing && (trace.callCount() >= last || trace.length > end) &&
               std::ranges::none_of(trace.calls, isUndecided);
    };
    launch(
        plan,
        [this, change, ended](const TraceRef &trace) {
            m_sent += static_cast<int>(summarize(*trace).attempts);
            m_pauseAsked = std::max(m_pauseAsked, pauseAskedIn(*trace));
            m_hasPaused = false;
            if (!wasStopped() || m_trials.empty())
                ended(m_trials.emplace_back(
                    Trial{change.label, change.settings, trace->callCount(), badCallsIn(*trace), {}, trace}));
        },
        enough);
}

int Diagnosis::badCallsIn(const Trace &trace) const
{
    // A stream that flows until the limit is the cure of one that was held back.
    const bool flowIsBad = m_findings.empty() || m_findings.front().code == FindingCode::SlowBody;
    std::set<int> bad;
    for (const Finding &finding : findingsOf(trace)) {
        if (isTrouble(finding) && (flowIsBad || finding.code != FindingCode::SlowBody) &&
            (m_stage == Stage::Reproducing || finding.code != FindingCode::SlowTail))
            std::ranges::copy(finding.calls(), std::inserter(bad, bad.end()));
    }
    for (const Call &call : trace.calls) {
        const bool flows = !call.attempts.empty() && call.attempts.back().error && call.attempts.back().error->flowing;
        if (!flows && (call.failed() || *call.end - call.start > m_slowerThan))
            bad.insert(call.id);
    }
    return static_cast<int>(bad.size());
}

void Diagnosis::noteReproduction(const Cure &load, const Trial &trial)
{
    m_firstChange = m_trials.size();
    if (trial.bad == 0) {
        if (const Observations seen(*trial.trace); m_trials.size() == 1 && seen.usual())
            m_slowerThan = seen.slowerThan();
        // Only the first address is ever dialled while it answers.
        for (qsizetype i = 0; m_trials.size() == 1 && m_addresses.size() > 1 && i < m_addresses.size(); ++i)
            m_attempts->push_front({onlyAddress(m_addresses[i]).label,
                                    onlyAddress(m_addresses[i]).settings +
                                        QStringList{"load.rate=off", "load.burst=off", "load.concurrency=4"}});
        return;
    }
    const auto shareIn = [](const Trial &each) { return Share{each.bad, each.calls}.value(); };
    if (!m_reproduced || shareIn(trial) > 3 * shareIn(m_trials[*m_reproduced]))
        noteTrouble(load, trial);
    // A stray failure or two may be noise, beside trouble that another load would provoke.
    if (shareIn(trial) >= 0.05 || (trial.bad >= 3 && std::ranges::any_of(m_findings, isTrouble)))
        m_stage = Stage::Changing;
}

void Diagnosis::noteTrouble(const Cure &load, const Trial &trial)
{
    const Trace &trace = *trial.trace;
    m_reproduced = m_trials.size() - 1;
    m_load = load.settings;
    m_findings = findingsOf(trace);
    std::erase_if(m_findings, [](const Finding &finding) {
        return finding.evidence.empty() || finding.code == FindingCode::PoolChurn;
    });
    const Observations seen(trace);
    if (load.settings.value(0).startsWith("network.")) {
        const bool answers = seen.usual().has_value();
        const QString claim = answers ? Tr::tr("One of the host's addresses, %1, is far slower than the first.")
                                      : Tr::tr("One of the host's addresses, %1, fails where the first does not.");
        m_findings.insert(m_findings.begin(), {answers ? FindingCode::CommonFactor : FindingCode::DeadAddress,
                                               claim.arg(load.settings[0].section(':', 2)),
                                               Tr::tr("Take that address out of DNS, or mend the machine behind it."),
                                               refsOf(seen.where([](const Observation &) { return true; }))});
    } else {
        m_slowerThan = seen.usual() ? seen.slowerThan() : Duration::max();
    }
    if (!m_findings.empty() &&
        (m_findings.front().code == FindingCode::Queueing || m_findings.front().code == FindingCode::ServerPause)) {
        std::vector<Duration> lengths;
        for (const AttemptRef &ref : m_findings.front().evidence)
            lengths.push_back(*trace.attempt(ref).end - trace.attempt(ref).start);
        m_slowerThan = std::min(m_slowerThan, std::max<Duration>(scaled(quantileOf(lengths, 0.5), 0.6), 100ms));
    }
    m_quota.reset();
    if (!m_findings.empty() && m_findings.front().code == FindingCode::RateLimited) {
        m_rateIsKnown = m_findings.front().cure.has_value();
        // A limit that shows no steady rate may have counted every call that it let through, in earlier trials too.
        m_quota = m_rateIsKnown ? m_findings.front().calls().front() - 1 : m_sent - trial.bad;
    }
    m_changes = changesWorthTrying(trace, m_findings, m_addresses);
    std::erase_if(m_changes, [&](const Cure &change) {
        return load.settings.contains(change.settings.first()) && change.settings.size() == 1;
    });
    if (!m_findings.empty() && m_findings.front().code == FindingCode::SlowBody)
        m_changes.clear();
}

bool Diagnosis::waitsForQuota()
{
    if (!m_quota || std::exchange(m_hasPaused, true))
        return false;
    m_current = Tr::tr("Waiting for the rate limit");
    if (m_pauseAsked <= longestPause)
        pause(m_pauseAsked);
    return true;
}

void Diagnosis::tryChange(const Cure &change, int calls, const std::function<void(Trial &)> &judged)
{
    // Fewer calls than a fresh quota would pass at any rate.
    const bool mustOutlast = m_quota && !m_rateIsKnown;
    start(change, mustOutlast ? std::max(calls, *m_quota + *m_quota / 5 + 1) : calls,
          mustOutlast ? std::clamp<Duration>(m_pauseAsked * 2, m_pauseAsked > 1s ? 6s : 18s, longestPause + 2s) : 6s,
          [this, judged](Trial &trial) {
              trial.helped = helped(trial);
              judged(trial);
          });
}

std::optional<bool> Diagnosis::helped(const Trial &trial) const
{
    const Trial &before = m_trials[*m_reproduced];
    const Share usual{before.bad, before.calls};
    const Share changed{trial.bad, trial.calls};
    // A quota that was still used up at its start says nothing of the change.
    if (changed.value() > usual.value() / 5)
        return m_quota && !trial.trace->readCall(1).succeeded ? std::nullopt : std::optional(false);
    const bool outlasted = !m_quota || m_rateIsKnown || trial.calls > *m_quota ||
                           (m_pauseAsked > 1s && trial.trace->length > m_pauseAsked);
    return chanceOfExcess(usual, changed) < 0.05 && outlasted ? std::optional(true) : std::nullopt;
}

void Diagnosis::confirm(int calls)
{
    const Trial &helpful = m_trials[*m_helpful];
    if (m_stage == Stage::Repeating)
        return tryChange({Tr::tr("%1, again").arg(helpful.label), helpful.settings}, calls, [this](Trial &trial) {
            const Trial &before = m_trials[*m_reproduced];
            m_isCured = Share{trial.bad, trial.calls}.value() <= Share{before.bad, before.calls}.value() / 5;
            m_stage = m_isCured ? Stage::Over : Stage::Changing;
            if (!m_isCured)
                m_trials[*std::exchange(m_helpful, std::nullopt)].helped = trial.helped;
        });
    start({Tr::tr("Unchanged again")},
          std::max({calls, std::min(m_trials[*m_reproduced].calls, 4 * calls), 2 * m_quota.value_or(0)}), 8s,
          [this](Trial &trial) {
              Trial &changed = m_trials[*m_helpful];
              const bool cameBack = trial.bad > 0 && Share{trial.bad, trial.calls}.value() >
                                                         3 * Share{changed.bad, changed.calls}.value();
              changed.helped = cameBack ? std::optional(true) : std::nullopt;
              m_stage = cameBack ? Stage::Repeating : Stage::Over;
          });
}

void Diagnosis::proceed()
{
    if (!m_attempts)
        planAttempts();
    if (requestsLeft() <= 0 || (m_clock.now() > patience && m_stage < Stage::Confirming))
        return;
    if (m_stage == Stage::Reproducing && !m_attempts->empty()) {
        const Cure load = m_attempts->front();
        m_attempts->pop_front();
        const bool probesAddress = load.settings.value(0).startsWith("network.");
        return start(load, probesAddress ? 8 : std::max(m_mostRequests / 5, 1), m_trials.empty() ? 9s : 5s,
                     [this, load](Trial &trial) { noteReproduction(load, trial); });
    }
    if (!m_reproduced)
        return;
    m_stage = std::max(m_stage, Stage::Changing);
    if (m_stage == Stage::Over || (m_stage == Stage::Changing && m_changes.empty()) || waitsForQuota())
        return;

    // Enough calls that a dozen would be bad if nothing had changed.
    const Trial &before = m_trials[*m_reproduced];
    const int calls =
        std::min(std::max(enoughBad * before.calls / before.bad, 2 * before.trace->scenario.load.usualCalls()),
                 std::max(m_mostRequests / 5, 1));
    if (m_stage != Stage::Changing)
        return confirm(calls);
    const Cure change = m_changes.front();
    m_changes.pop_front();
    tryChange(change, calls, [this](Trial &trial) {
        if (trial.helped == true) {
            m_helpful = m_trials.size() - 1;
            m_stage = Stage::Confirming;
        }
    });
}

Experiment::Progress Diagnosis::progress() const
{
    return {std::min(1.0, toSeconds(m_clock.now()) / toSeconds(patience + 5s)),
            Tr::tr("Trial %1: %2").arg(QString::number(m_trials.size() + 1), m_current)};
}

} // namespace stallscope
