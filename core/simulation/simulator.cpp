#include "core/simulation/simulator.h"

#include "core/base/random.h"
#include "core/policy/retry_state.h"
#include "core/simulation/recovery_watch.h"
#include "core/simulation/request_queue.h"

namespace stallscope {

namespace {

constexpr qint64 intervalCount = 200;

/// A large fleet's state is far larger than the processor's cache, and waiting for it is most of the work.
void prefetch(const RetryGuards &guards)
{
    __builtin_prefetch(&guards);
    __builtin_prefetch(&guards + 1);
}

class Simulator {
public:
    Simulator(const FleetModel &model, quint32 seed) : m_model(model), m_seed(seed)
    {
        const AttemptResult sent{.method = m_policy.request.method.toUpper().toUtf8(),
                                 .key = sendsKey(m_policy) ? std::optional<QString>("key") : std::nullopt};
        m_answers.fill(sent);
        for (const auto &[answer, status] : {std::pair(Ok, 200), std::pair(Unavailable, 503)}) {
            m_answers.at(answer).status = status;
            m_answers.at(answer).processed = Processed::Answered;
        }
        for (const auto &[answer, limit] :
             {std::pair(TimedOut, Limit::Headers), std::pair(PastDeadline, Limit::Deadline)}) {
            m_answers.at(answer).error = Failure{.kind = ErrorKind::Timeout, .phase = Phase::Headers, .limit = limit};
            m_answers.at(answer).processed = Processed::Maybe;
        }
        const bool guarded = m_policy.retry.budget || m_policy.breaker.enabled;
        m_guards.assign(m_fleet.layers - 1 + (guarded ? m_fleet.clients : 1), RetryGuards(m_policy));
        m_result.step = (m_fleet.duration + Duration(intervalCount - 1)) / intervalCount;
        m_result.series.resize(intervalCount + 1);
    }

    FleetResult run(const SimulationWatcher &watcher)
    {
        if (m_fleet.outage)
            schedule(m_fleet.outage->to, Event::OutageEnds);
        drawNextCall();
        for (Duration intervalEnd = m_result.step; m_result.end == FleetResult::End::Whole;) {
            const bool callIsNext =
                m_nextCall < m_fleet.duration && (m_events.empty() || m_nextCall <= m_events.front().at);
            const bool isOver = m_nextCall >= m_fleet.duration && m_calls.size() == m_free.size();
            const Duration next = callIsNext ? m_nextCall
                                  : isOver && (m_events.empty() || m_events.front().at >= m_fleet.duration)
                                      ? Duration::max()
                                      : m_events.front().at;
            noteTrouble(next);
            if (next >= intervalEnd && m_interval < intervalCount) {
                closeInterval(watcher);
                intervalEnd += m_result.step;
            } else if (next == Duration::max()) {
                break;
            } else {
                m_now = next;
                callIsNext ? startClientCall() : takeEvent();
            }
        }
        m_result.series.resize(m_interval);
        m_result.unwellUntil = m_recovery.unwellUntil();
        return std::move(m_result);
    }

private:
    enum Answer : quint8 { Ok, Unavailable, TimedOut, PastDeadline };
    enum Stream : quint8 { Arrivals, Clients, Services, Failures, Jitter };

    struct Event {
        enum Kind : quint8 { Served, Refused, LimitFires, WaitEnds, OutageEnds };
        Duration at{};
        CallTurn call;
        Kind kind = Served;
    };
    static constexpr auto isLater = [](const Event &one, const Event &other) { return one.at > other.at; };

    struct SimulatedCall {
        std::optional<RetryState> retry;
        Duration start{};
        CallTurn parent; ///< Below the first layer.
        quint32 turn = 1;
        quint32 guards = 0;
        quint8 layer = 0;
        std::optional<Answer> last;
    };

    double draw(Stream stream) { return seededDraw(m_seed, stream, m_draws.at(stream)++); }
    FleetInterval &interval() { return m_result.series[m_interval]; }
    bool isStale(CallTurn call) const { return call.turn == 0 || m_calls[call.slot].turn != call.turn; }

    void noteTrouble(Duration next)
    {
        if (m_trouble && !m_result.drained && next > m_trouble->to && m_queue.size() == 0)
            m_result.drained = std::max(m_now, m_trouble->to);
    }

    void closeInterval(const SimulationWatcher &watcher)
    {
        interval().queue = m_queue.size();
        ++m_interval;
        if (!watcher)
            return;
        FleetResult soFar{.step = m_result.step, .drained = m_result.drained};
        for (const FleetInterval &each : std::span(m_result.series).first(m_interval))
            soFar.series.push_back({.queue = each.queue});
        m_result.end = watcher(soFar);
    }

    /// Poisson arrivals, in a time that runs faster during the spike.
    void drawNextCall()
    {
        m_arrivalClock -= std::log(1 - draw(Arrivals)) / m_fleet.rate;
        double seconds = m_arrivalClock;
        if (const auto &spike = m_fleet.spike; spike && seconds > toSeconds(spike->from)) {
            const double within =
                std::min(seconds - toSeconds(spike->from), toSeconds(spike->to - spike->from) * *spike->factor);
            seconds += within / *spike->factor - within;
        }
        m_nextCall = fromMilliseconds(1000 * seconds);
        m_nextClient =
            m_fleet.layers - 1 +
            static_cast<quint32>(draw(Clients) * static_cast<double>(std::ssize(m_guards) - m_fleet.layers + 1));
        prefetch(m_guards[m_nextClient]);
    }

    void schedule(Duration at, Event::Kind kind, CallTurn call = {})
    {
        // Most limits never fire, and would pile up until their time.
        if (m_events.size() > 2 * m_eventsKept + 1000) {
            std::erase_if(m_events, [this](const Event &event) {
                return event.kind == Event::LimitFires && isStale(event.call);
            });
            std::ranges::make_heap(m_events, isLater);
            m_eventsKept = m_events.size();
        }
        m_events.push_back({at, call, kind});
        std::ranges::push_heap(m_events, isLater);
    }

    void takeEvent()
    {
        std::ranges::pop_heap(m_events, isLater);
        const Event event = m_events.back();
        m_events.pop_back();
        if (!m_events.empty() && !m_calls.empty())
            prefetch(m_guards[m_calls[m_events.front().call.slot].guards]);
        if (event.kind == Event::Served)
            finishService(event.call);
        if (event.kind == Event::Served || event.kind == Event::OutageEnds)
            return startServices();
        if (isStale(event.call))
            return;
        if (event.kind == Event::WaitEnds)
            return startAttempt(event.call.slot);
        endAttempt(event.call.slot, event.kind == Event::Refused                          ? Unavailable
                                    : m_calls[event.call.slot].retry->deadline() == m_now ? PastDeadline
                                                                                          : TimedOut);
    }

    void startClientCall()
    {
        ++m_result.calls;
        ++interval().calls;
        startCall(0, m_nextClient, {});
        drawNextCall();
    }

    void startCall(quint8 layer, quint32 guards, CallTurn parent)
    {
        if (m_free.empty()) {
            m_free.push_back(static_cast<quint32>(m_calls.size()));
            m_calls.emplace_back();
            m_result.end = m_calls.size() > mostSimulatedAtOnce ? FleetResult::End::TooManyWaiting : m_result.end;
        }
        const quint32 slot = m_free.back();
        m_free.pop_back();
        SimulatedCall &call = m_calls[slot];
        const auto deadline = m_policy.timeouts[Limit::Deadline];
        call.retry.emplace(m_policy.retry, m_guards[guards], m_now,
                           deadline ? std::optional(m_now + *deadline) : std::nullopt);
        call.start = m_now;
        call.parent = parent;
        call.guards = guards;
        call.layer = layer;
        call.last.reset();
        startAttempt(slot);
    }

    void startAttempt(quint32 slot)
    {
        SimulatedCall &call = m_calls[slot];
        if (call.retry->refusal(m_now)) {
            if (call.layer == 0)
                m_recovery.note(m_now, call.start, false);
            return endCall(slot);
        }
        m_result.attempts += call.layer == 0 ? 1 : 0;
        const CallTurn turn{slot, call.turn};
        const Duration due = std::min(m_patience == Duration::max() ? m_patience : m_now + m_patience,
                                      call.retry->deadline().value_or(Duration::max()));
        if (due != Duration::max())
            schedule(due, Event::LimitFires, turn);
        call.layer + 1 < m_fleet.layers ? startCall(call.layer + 1, call.layer, turn) : reachServer(turn);
    }

    void endAttempt(quint32 slot, Answer answer)
    {
        SimulatedCall &call = m_calls[slot];
        call.turn = std::max(call.turn + 1, 1U);
        call.last = answer;
        if (call.layer == 0)
            m_recovery.note(m_now, call.start, answer == Ok);
        const Decision decision =
            call.retry->next(m_answers.at(answer), m_now, std::nullopt, answer == Ok ? 0 : draw(Jitter));
        decision.retry ? schedule(m_now + *decision.wait, Event::WaitEnds, {slot, call.turn}) : endCall(slot);
    }

    void endCall(quint32 slot)
    {
        SimulatedCall &call = m_calls[slot];
        const bool succeeded = call.last == Ok;
        call.retry->finish(call.last ? &m_answers.at(*call.last) : nullptr, m_now);
        m_guards[call.guards].breaker.takeChanges();
        m_free.push_back(slot);
        if (call.layer > 0) {
            if (!isStale(call.parent))
                endAttempt(call.parent.slot, succeeded ? Ok : Unavailable);
            return;
        }

        m_result.succeeded += succeeded ? 1 : 0;
        interval().useful += succeeded ? 1 : 0;
        interval().addLatency(m_now - call.start);
    }

    bool canServe() const { return m_busy < m_fleet.workers && !(m_fleet.outage && m_fleet.outage->holds(m_now)); }

    void reachServer(CallTurn caller)
    {
        ++m_result.backendRequests;
        ++interval().offered;
        m_inSecond = std::exchange(m_second, m_now / 1s) == m_now / 1s ? m_inSecond + 1 : 1;
        m_result.mostInSecond = std::max(m_result.mostInSecond, m_inSecond);
        if (m_fleet.queue && m_queue.size() >= *m_fleet.queue && !canServe())
            return schedule(m_now, Event::Refused, caller);
        m_queue.push(m_now, caller, [this](CallTurn call) { return isStale(call); });
        startServices();
        m_result.longestQueue = std::max(m_result.longestQueue, m_queue.size());
    }

    void startServices()
    {
        while (m_queue.size() > 0 && canServe()) {
            const RequestQueue::Request request = m_queue.pop();
            ++m_busy;
            ++m_result.served;
            m_result.waitedSeconds += toSeconds(m_now - request.arrived);
            Duration done = m_now + drawServiceTime();
            if (const auto &outage = m_fleet.outage; outage && m_now < outage->from && done > outage->from)
                done += outage->to - outage->from;
            schedule(done, Event::Served, request.caller.value_or(CallTurn()));
        }
    }

    Duration drawServiceTime()
    {
        if (const std::vector<Duration> &times = m_model.serviceTimes; !times.empty())
            return times[static_cast<std::size_t>(draw(Services) * static_cast<double>(times.size()))];
        return m_fleet.serviceTime.kind == ServiceTime::Kind::Fixed
                   ? m_model.meanService
                   : scaled(m_model.meanService, -std::log(1 - draw(Services)));
    }

    void finishService(CallTurn caller)
    {
        --m_busy;
        if (isStale(caller))
            ++interval().wasted;
        else
            endAttempt(caller.slot, m_fleet.failureRate > 0 && draw(Failures) < m_fleet.failureRate ? Unavailable : Ok);
    }

    const FleetModel &m_model;
    const Scenario &m_policy = m_model.scenario;
    const FleetSettings &m_fleet = m_policy.fleet;
    std::optional<FleetPeriod> m_trouble = m_model.trouble();
    Duration m_patience = std::min(m_policy.timeouts[Limit::Headers].value_or(Duration::max()),
                                   m_policy.timeouts[Limit::Attempt].value_or(Duration::max()));
    RecoveryWatch m_recovery{m_trouble.value_or(FleetPeriod{0s, Duration::max()}), 1 - m_fleet.failureRate};
    qint64 m_second = 0;
    qint64 m_inSecond = 0;
    quint32 m_seed;
    std::array<quint64, 5> m_draws{};
    std::array<AttemptResult, 4> m_answers;
    std::vector<RetryGuards> m_guards; ///< One for each layer below the clients, then the clients'.
    std::deque<SimulatedCall> m_calls;
    std::vector<quint32> m_free;
    std::vector<Event> m_events; ///< A heap.
    std::size_t m_eventsKept = 0;
    RequestQueue m_queue;
    int m_busy = 0;
    Duration m_now{};
    double m_arrivalClock = 0;
    Duration m_nextCall{};
    quint32 m_nextClient = 0; ///< Its place in m_guards.
    qint64 m_interval = 0;    ///< The one past the last takes what happens after the duration.
    FleetResult m_result;
};

} // namespace

FleetResult simulate(const FleetModel &model, quint32 seed, const SimulationWatcher &watcher)
{
    return Simulator(model, seed).run(watcher);
}

} // namespace stallscope
