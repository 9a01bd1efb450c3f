#include "core/experiment/diagnosis.h"

#include "core/base/tr.h"
#include "core/policy/classify.h"
#include "core/scenario/setting.h"

#include <QHostInfo>

namespace stallscope {
namespace {

/// After this no further change is tried.
constexpr Duration patience = 50s;
constexpr std::size_t mostInquiries = 2;
/// Tried when no cause asks for a trial, so that the user learns whether anything on the client's side helps.
constexpr std::array lastResorts{Change::SmallRequest, Change::SmallHello,     Change::OtherAddress,
                                 Change::FindingsCure, Change::NewConnections, Change::Http1,
                                 Change::NoExpect,     Change::OneCaller,      Change::NoCompression};

bool isWriting(const Scenario &scenario)
{
    return isWrite(scenario.request.method.toUpper().toUtf8());
}

/// A stray failure or two may be noise, beside trouble that another load would provoke.
bool isSubstantial(const Symptom &symptom)
{
    return 20 * weightOf(symptom.rows) >= symptom.trace().callCount() || symptom.rows.size() >= 3;
}

int badCallsOf(const std::vector<const Symptom *> &trouble)
{
    QSet<int> calls;
    for (const Symptom *symptom : trouble) {
        for (const AttemptRow *row : symptom->rows)
            calls.insert(row->ref.call);
    }
    return static_cast<int>(calls.size());
}

std::optional<Duration> fastestIn(const Trace &trace)
{
    const AttemptTable table(trace);
    const Rows answered = table.where(&AttemptRow::succeeded);
    return answered.empty() ? std::nullopt : std::optional(quantileOf(answered, 0));
}

} // namespace

int Diagnosis::usualCapFor(const Scenario &scenario)
{
    return isWriting(scenario) ? 300 : 1500;
}

Result<int> Diagnosis::parseCap(const QString &text)
{
    const int cap = text.trimmed().toInt();
    return cap >= 20 && cap <= 50'000 ? Result<int>(cap) : Problem{Tr::tr("give a whole number from 20 to 50000")};
}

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
    const bool writes = isWriting(plan.scenario);
    if (plan.request.usesLab() || (!writes && (plan.routes.isLocal(plan.origin) || mostRequests <= 100)))
        return std::nullopt;
    return writes ? Tr::tr("%1 Each of them may change data there.").arg(noticeFor(plan, mostRequests))
                  : noticeFor(plan, mostRequests);
}

QString Diagnosis::noticeFor(const Plan &plan, int mostRequests)
{
    return Tr::tr("This sends up to %1 requests, in about a minute: %2.")
        .arg(QString::number(mostRequests), targetOf(plan));
}

Diagnosis::Diagnosis(Plan plan, int mostRequests, InHistory inHistory)
    : Experiment(std::nullopt, inHistory), m_plan(std::move(plan)), m_mostRequests(mostRequests)
{
    const Origin &origin = m_plan.origin;
    const auto note = [this, origin](const QList<QHostAddress> &addresses) {
        for (const QHostAddress &address : addresses.mid(0, 4))
            m_addresses.push_back({origin.authority(), Endpoint{address}.text().section(':', 0, -2)});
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

void Diagnosis::start(const Cure &settings, int calls, Duration length, Duration decidedAfter,
                      const std::function<void()> &ended)
{
    Scenario scenario = m_plan.scenario;
    const Status applied =
        applyCure(scenario, {{}, (m_inquiries.empty() ? QStringList() : m_load) + settings.settings});
    // A call may be redirected; before the first has shown how often, assume the worst.
    const int perCall = m_traces.empty() ? 1 + (scenario.http.followRedirects ? scenario.http.maxRedirects : 0)
                                         : static_cast<int>(std::ceil(summarize(*m_traces.front()).attemptsPerCall()));
    // The history then keeps trials apart from the user's own runs.
    scenario.name = Tr::tr("Diagnose: %1").arg(settings.label);
    scenario.load.calls =
        std::clamp(requestsLeft() / std::max(perCall, 1), 1, std::min(calls, std::max(m_mostRequests / 5, 1)));
    scenario.load.duration = std::max(length, scenario.load.pause * 2 + 1s);
    auto plan = applied ? Plan::make(scenario, m_plan.environment) : applied.error();
    if (plan) {
        plan->consent = m_plan.consent;
        plan->isTrial = true;
    }
    m_current = settings.label;

    // A stalled call may be known to be bad long before its limit.
    const auto enough = [decidedAfter, last = *scenario.load.calls, end = *scenario.load.duration](const Trace &trace) {
        const auto isUndecided = [&](const Call &call) {
            return !call.end && trace.length - call.start < decidedAfter;
        };
        return decidedAfter != Duration::max() && (trace.callCount() >= last || trace.length > end) &&
               std::ranges::none_of(trace.calls, isUndecided);
    };
    const auto keep = [this, settings, ended](const TraceRef &trace) {
        m_sent += static_cast<int>(summarize(*trace).attempts);
        m_pauseAsked = std::max(m_pauseAsked, pauseAskedIn(*trace));
        m_hasPaused = false;
        if (wasStopped() && !m_trials.empty())
            return;
        // The saved settings must hold no more than the saved scenario does.
        QStringList shown = settings.settings;
        for (QString &setting : shown)
            setting = setting.size() > 300 ? setting.section('=', 0, 0) + "=…" : m_plan.redactor.text(setting);
        m_trials.push_back(
            {.label = settings.label, .settings = shown, .calls = trace->callCount(), .fastest = fastestIn(*trace)});
        m_traces.push_back(trace);
        ended();
        if (m_reproduced)
            m_reproduced->trials = m_trials;
    };
    launch(plan, keep, enough);
}

void Diagnosis::provoke(const ReproductionLoad &way)
{
    start(way.load, way.calls.value_or(m_mostRequests), way.length, Duration::max(),
          [this, way] { noteProvoked(way); });
}

void Diagnosis::noteProvoked(const ReproductionLoad &way)
{
    auto trace = std::make_shared<Trace>(*m_traces.back());
    trace->slowerThan = m_slowerThan;
    auto examination = std::make_unique<Examination>(*trace);
    std::vector<const Symptom *> trouble = troubleIn(*examination);
    // What our own choice of load does to the pool is no trouble of the user's.
    std::erase_if(trouble, [&](const Symptom *each) {
        return !way.load.settings.isEmpty() && (each->key.kind == SymptomKind::Redials ||
                                                (each->key.kind == SymptomKind::PoolWait && m_trials.size() > 1));
    });
    // A client passes over an address that its machine has no route to, and loses no time.
    std::erase_if(trouble, [&](const Symptom *each) {
        return way.change == Change::OtherAddress &&
               (each->key.kind == SymptomKind::Unreachable || each->key.kind == SymptomKind::LocalError);
    });
    TrialRecord &trial = m_trials.back();
    trial.change = way.change;
    trial.bad = badCallsOf(trouble);
    trial.result = trouble.empty() ? TrialResult::Healthy : TrialResult::Reproduced;
    if (m_trials.size() == 1 && examination->table().usual() && (trouble.empty() || !isSubstantial(*trouble.front())))
        m_slowerThan = examination->table().slowerThan();
    if (trouble.empty() || (m_reproduced && !isSubstantial(*trouble.front())))
        return;
    m_load = way.load.settings;
    m_sentUntilReproduced = m_sent;
    m_examination = std::move(examination);
    m_reproduced = std::move(trace);
    for (const Symptom *symptom : trouble) {
        if (isSubstantial(*symptom) && m_inquiries.size() < mostInquiries)
            m_inquiries.push_back({TrialJudge(*symptom, m_examination->symptoms())});
    }
}

std::optional<std::pair<Change, Cure>> Diagnosis::nextChange(const SymptomInvestigation &inquiry) const
{
    const Symptom &symptom = inquiry.judge.symptom();
    const std::vector<RankedCause> ranking = rankCausesFor(symptom, m_examination->symptoms());
    const bool isSettled =
        !ranking.empty() && !ranking.front().ruledOutBy && ranking.front().confidence == Confidence::Confirmed;
    std::vector<Change> changes;
    if (inquiry.cure && !isSettled)
        changes = changesThatWouldProve(ranking);
    else if (!inquiry.cure)
        changes = changesWorthTrying(ranking);
    // While nothing answers, the address is the first thing to doubt.
    if (!inquiry.cure && symptom.good.empty())
        changes.insert(changes.begin(), Change::OtherAddress);
    // If no connection has served a second request, closing them early helps whether or not their time matters.
    if (std::ranges::none_of(m_traces, [](const TraceRef &trace) { return AttemptTable(*trace).hasAnsweredReuse(); }))
        changes.insert(changes.begin(), Change::ImmediateReuse);
    if (!inquiry.cure && !isSettled && !inquiry.dependsOnLoad && &inquiry == &m_inquiries.front() &&
        symptom.key.kind != SymptomKind::SlowBody)
        changes.insert(changes.end(), lastResorts.begin(), lastResorts.end());
    for (const Change change : changes) {
        if (const auto settings = settingsFor(change, symptom, m_addresses);
            settings && std::ranges::count(inquiry.tried, settings->settings) == 0)
            return std::pair(change, *settings);
    }
    return std::nullopt;
}

std::optional<int> Diagnosis::unknownQuota(const SymptomInvestigation &inquiry) const
{
    const Symptom &symptom = inquiry.judge.symptom();
    // It may have counted every call that it let through, in earlier trials too.
    return mayBeQuota(symptom) && !symptom.pattern(Column::Rate)
               ? std::optional(m_sentUntilReproduced - weightOf(symptom.rows))
               : std::nullopt;
}

Share Diagnosis::judgeLastTrial(const SymptomInvestigation &inquiry)
{
    const Share share = inquiry.judge.badCallsIn(*m_traces.back());
    TrialRecord &trial = m_trials.back();
    trial.symptom = inquiry.judge.symptom().key;
    trial.leavesTroubleOut = troubleIn(*m_examination).size() > 1;
    trial.bad = static_cast<int>(share.part);
    return share;
}

void Diagnosis::runTrial(SymptomInvestigation &inquiry, const Cure &settings,
                         const std::function<void(TrialRecord &, Share)> &judge)
{
    const Symptom &symptom = inquiry.judge.symptom();
    int calls = inquiry.judge.callsNeeded();
    // A trial takes as long as the trouble did to show, and no longer than that needs.
    Duration length =
        inquiry.judge.usual().value() >= 0.9 ? 4s : std::clamp<Duration>(symptom.rows.front()->sent + 1s, 6s, 10s);
    if (mayBeQuota(symptom))
        calls = std::max(calls, 2 * unknownQuota(inquiry).value_or(symptom.rows.front()->ref.call));
    if (unknownQuota(inquiry))
        length = std::clamp<Duration>(m_pauseAsked * 2, m_pauseAsked > 1s ? 6s : 18s, longestPause + 2s);
    start(settings, calls, length, inquiry.judge.decidedAfter(), [this, &inquiry, judge] {
        const Share share = judgeLastTrial(inquiry);
        TrialRecord &trial = m_trials.back();
        trial.calls = static_cast<int>(share.whole);
        trial.result = inquiry.judge.resultOf(share);
        judge(trial, share);
    });
}

void Diagnosis::tryChange(SymptomInvestigation &inquiry, Change change, const Cure &settings)
{
    inquiry.tried.push_back(settings.settings);
    runTrial(inquiry, settings, [this, &inquiry, change](TrialRecord &trial, Share share) {
        const Trace &trace = *m_traces.back();
        trial.change = change;
        // Fewer calls than a fresh quota would pass at any rate, and one that was still used up says nothing.
        const auto quota = unknownQuota(inquiry);
        const bool outlasted = !quota || share.whole > *quota || (m_pauseAsked > 1s && trace.length > m_pauseAsked);
        if (trial.result == TrialResult::Helped ? !outlasted
                                                : mayBeQuota(inquiry.judge.symptom()) && !trace.readCall(1).succeeded)
            trial.result = TrialResult::Unclear;
        if (change == Change::ProbeStalls)
            noteProbes(trial, trace);
        else if (trial.result == TrialResult::Helped)
            inquiry.helpful = m_trials.size() - 1;
    });
}

void Diagnosis::changeBack(SymptomInvestigation &inquiry)
{
    runTrial(inquiry, {Tr::tr("Changed back")}, [this, &inquiry](TrialRecord &trial, Share share) {
        TrialRecord &changed = m_trials[*inquiry.helpful];
        inquiry.unchanged = share;
        trial.result = TrialResult::Reproduced;
        if (inquiry.judge.cameBack({changed.bad, changed.calls}, share))
            return;
        trial.result = TrialResult::Healthy;
        changed.result = TrialResult::WentAway;
        inquiry.isOver = true;
    });
}

void Diagnosis::repeatChange(SymptomInvestigation &inquiry)
{
    const Cure again{Tr::tr("%1, again").arg(m_trials[*inquiry.helpful].label), inquiry.tried.back()};
    runTrial(inquiry, again, [this, &inquiry](TrialRecord &trial, Share share) {
        const std::size_t index = *std::exchange(inquiry.helpful, std::nullopt);
        const Share unchanged = *std::exchange(inquiry.unchanged, std::nullopt);
        TrialRecord &first = m_trials[index];
        if (trial.result != TrialResult::Helped)
            first.result = trial.result;
        if (trial.result != TrialResult::Helped ||
            !inquiry.judge.isBeyondChance(Share{first.bad, first.calls} + share, unchanged))
            return;
        first.result = TrialResult::Confirmed;
        const Symptom &symptom = inquiry.judge.symptom();
        if (isCure(*first.change, symptom) && !inquiry.cure)
            inquiry.cure = index;
        if (first.change == Change::OneCaller) {
            inquiry.dependsOnLoad = true;
            inquiry.callers = {1, symptom.trace().scenario.load.rate ? 1 : symptom.trace().scenario.load.usualCalls()};
        }
    });
}

void Diagnosis::tryImmediateReuse(SymptomInvestigation &inquiry, const Cure &settings)
{
    inquiry.tried.push_back(settings.settings);
    start(settings, 8, 4s, inquiry.judge.decidedAfter(), [this, &inquiry] {
        TrialRecord &trial = m_trials.back();
        const Share share = judgeLastTrial(inquiry);
        trial.change = Change::ImmediateReuse;
        const bool failedAlways = share.part >= 2 && !AttemptTable(*m_traces.back()).hasAnsweredReuse();
        trial.result = share.part == 0 ? TrialResult::Healthy
                       : failedAlways  ? TrialResult::Reproduced
                                       : TrialResult::Unclear;
    });
}

void Diagnosis::searchCallers(SymptomInvestigation &inquiry)
{
    const int callers = (inquiry.callers.first + inquiry.callers.second) / 2;
    Cure settings = withCallers(callers);
    if (inquiry.judge.symptom().trace().scenario.load.burst)
        settings.settings = {QString("load.burst=%1").arg(callers)};
    start(settings, 3 * callers, 2s, inquiry.judge.decidedAfter(), [this, &inquiry, callers] {
        const Share share = judgeLastTrial(inquiry);
        TrialRecord &trial = m_trials.back();
        trial.callers = callers;
        trial.result = share.part > 0 ? TrialResult::Reproduced : TrialResult::Healthy;
        (share.part > 0 ? inquiry.callers.second : inquiry.callers.first) = callers;
    });
}

bool Diagnosis::inquire(SymptomInvestigation &inquiry)
{
    const bool hasTime = m_clock.now() < patience;
    const bool isSearching = inquiry.callers.second - inquiry.callers.first > std::max(1, inquiry.callers.first / 8);
    const auto change = inquiry.helpful ? std::nullopt : nextChange(inquiry);
    inquiry.wasThorough = !inquiry.helpful && !change;
    if (inquiry.isOver || (!inquiry.helpful && (!hasTime || (!change && !isSearching))))
        return false;
    if (mayBeQuota(inquiry.judge.symptom()) && !std::exchange(m_hasPaused, true)) {
        m_current = Tr::tr("Waiting for the rate limit");
        if (m_pauseAsked <= longestPause)
            pause(m_pauseAsked);
    } else if (inquiry.helpful && !inquiry.unchanged) {
        changeBack(inquiry);
    } else if (inquiry.helpful) {
        repeatChange(inquiry);
    } else if (isSearching && (!change || m_clock.now() < patience / 2)) {
        searchCallers(inquiry);
    } else if (change->first == Change::ImmediateReuse) {
        tryImmediateReuse(inquiry, change->second);
    } else {
        tryChange(inquiry, change->first, change->second);
    }
    return true;
}

void Diagnosis::proceed()
{
    if (requestsLeft() <= 0)
        return;
    if (m_inquiries.empty()) {
        // By the second run the host's addresses are known.
        if (m_trials.size() <= 1) {
            m_provocations = provocationsFor(m_plan.scenario, m_plan.origin.secure, m_addresses);
            m_provocations.erase(m_provocations.begin(), m_provocations.begin() + std::ssize(m_trials));
        }
        if (!m_provocations.empty() && m_clock.now() < patience) {
            provoke(m_provocations.front());
            m_provocations.pop_front();
        }
        return;
    }
    for (SymptomInvestigation &inquiry : m_inquiries) {
        if (inquire(inquiry))
            return;
    }
}

Experiment::Progress Diagnosis::progress() const
{
    const Trace *running = newestRun();
    const qint64 sent = m_sent + (running && !running->finished ? summarize(*running).attempts : 0);
    return {std::min(1.0, toSeconds(m_clock.now()) / toSeconds(patience + 10s)),
            Tr::tr("Trial %1: %2 (%3 of at most %4 requests sent)")
                .arg(QString::number(m_trials.size() + 1), m_current, QString::number(sent),
                     QString::number(m_mostRequests))};
}

} // namespace stallscope
