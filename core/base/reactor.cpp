#include "core/base/reactor.h"

#include "core/base/deadline_timer.h"
#include "core/base/running_time.h"
#include "core/base/socket_watch.h"

#include <QAbstractEventDispatcher>

namespace stallscope {

namespace {

thread_local std::weak_ptr<Reactor> threadsReactor;

} // namespace

std::shared_ptr<Reactor> Reactor::ofThisThread()
{
    auto reactor = threadsReactor.lock();
    if (!reactor)
        threadsReactor = reactor = std::make_shared<Reactor>();
    return reactor;
}

Reactor::~Reactor()
{
    deleteDisposed();
}

Reactor::Reactor() : m_notifier(m_poller.descriptor(), QSocketNotifier::Read)
{
    connect(&m_notifier, &QSocketNotifier::activated, this, &Reactor::turn);
    // Only a nested event loop gets here in the middle of a turn, which then cannot do what was left to it.
    const auto resume = [this] {
        if (m_depth == 0)
            return;
        arm();
        if (!m_soon.empty())
            wake();
    };
    for (const auto signal : {&QAbstractEventDispatcher::aboutToBlock, &QAbstractEventDispatcher::awake})
        connect(QAbstractEventDispatcher::instance(), signal, this, resume);
}

void Reactor::turn()
{
    const auto self = shared_from_this();
    ++m_depth;
    runSoon();
    if (m_nextEvent == m_eventCount) {
        m_nextEvent = 0;
        m_eventCount = m_poller.takeEvents(m_events);
    }
    // Sockets first: a response that has arrived wins over its limit.
    while (m_nextEvent < m_eventCount) {
        if (const Poller::Event event = m_events.at(m_nextEvent++); event.token)
            static_cast<SocketWatch *>(event.token)->notify(event.ready);
        runSoon();
    }
    runDueTimers();
    --m_depth;
    arm();
    if (!m_soon.empty() || !m_disposed.empty())
        wake();
}

void Reactor::runDueTimers()
{
    // Against one reading of the clock, or a timer that is always due would keep the turn from ending.
    const Time now = RunningTime::now();
    while (!m_timers.empty() && m_timers.front().time < now) {
        DeadlineTimer &timer = *m_timers.front().timer;
        unschedule(timer);
        if (timer.m_due >= now) {
            schedule(timer, timer.m_due);
        } else {
            timer.m_ring();
            runSoon();
        }
    }
    if (m_armed <= RunningTime::onSteadyClock(now))
        m_armed = Time::max();
}

void Reactor::runSoon()
{
    // Bounded, since calls that fail at once can follow one another without end.
    for (int left = 1000; left > 0 && !m_soon.empty(); --left) {
        DeadlineTimer *timer = m_soon.front();
        m_soon.pop_front();
        ++m_soonTaken;
        if (timer) {
            timer->m_soonPlace.reset();
            timer->m_ring();
        }
    }
    deleteDisposed();
}

void Reactor::deleteDisposed()
{
    while (!m_disposed.empty()) {
        const std::unique_ptr<QObject> object(m_disposed.back());
        m_disposed.pop_back();
    }
}

void Reactor::dispose(QObject *object)
{
    m_disposed.push_back(object);
    if (m_depth == 0)
        wake();
}

void Reactor::disposeNow()
{
    if (const auto reactor = threadsReactor.lock(); reactor && reactor->m_depth == 0)
        reactor->deleteDisposed();
}

void Reactor::wake()
{
    if (std::exchange(m_waking, true))
        return;
    QMetaObject::invokeMethod(
        this,
        [this] {
            m_waking = false;
            turn();
        },
        Qt::QueuedConnection);
}

void Reactor::arm()
{
    if (const Time due = m_timers.empty() ? m_armed : RunningTime::onSteadyClock(m_timers.front().time); due < m_armed)
        m_poller.wakeAt(m_armed = due);
}

void Reactor::schedule(DeadlineTimer &timer, Time time)
{
    m_timers.emplace_back();
    place(m_timers.size() - 1, {time, &timer});
    if (m_depth == 0)
        arm();
}

void Reactor::unschedule(DeadlineTimer &timer)
{
    const std::size_t index = *std::exchange(timer.m_heapPlace, {});
    const Scheduled last = m_timers.back();
    m_timers.pop_back();
    if (index < m_timers.size())
        place(index, last);
}

/// Fills the gap at `index`, moving it up or down the heap to where `entry` belongs.
void Reactor::place(std::size_t index, Scheduled entry)
{
    const auto fillFrom = [&](std::size_t other) {
        m_timers[index] = m_timers[other];
        m_timers[index].timer->m_heapPlace = index;
        index = other;
    };
    while (index > 0 && entry.time < m_timers[(index - 1) / 2].time)
        fillFrom((index - 1) / 2);
    for (std::size_t child = 2 * index + 1; child < m_timers.size(); child = 2 * index + 1) {
        child += child + 1 < m_timers.size() && m_timers[child + 1].time < m_timers[child].time ? 1 : 0;
        if (entry.time <= m_timers[child].time)
            break;
        fillFrom(child);
    }
    m_timers[index] = entry;
    entry.timer->m_heapPlace = index;
}

void Reactor::runSoon(DeadlineTimer &timer)
{
    timer.m_soonPlace = m_soonTaken + m_soon.size();
    m_soon.push_back(&timer);
    if (m_depth == 0)
        wake();
}

void Reactor::withdraw(DeadlineTimer &timer)
{
    m_soon[*std::exchange(timer.m_soonPlace, {}) - m_soonTaken] = nullptr;
}

void Reactor::forget(const SocketWatch &watch)
{
    for (int i = m_nextEvent; i < m_eventCount; ++i) {
        if (m_events.at(i).token == &watch)
            m_events.at(i).token = nullptr;
    }
}

} // namespace stallscope
