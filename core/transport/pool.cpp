#include "core/transport/pool.h"

#include "core/transport/http1_connection.h"
#include "core/transport/http2_connection.h"

#include <algorithm>

namespace stallscope {

Pool::Pool(const PoolSettings &settings, Recorder &recorder)
    : m_settings(settings), m_context{recorder, *this}, m_sweeper(recorder.clock(), [this] { sweep(); })
{
}

Pool::Host &Pool::hostOf(const Destination &destination)
{
    const auto [entry, isNew] = m_hosts.try_emplace(destination);
    if (isNew)
        entry->second.multiplexes = destination.http2() == Http2Mode::PriorKnowledge;
    if (m_hosts.size() > m_mostHosts)
        m_sweeper.setSoon();
    return entry->second;
}

void Pool::forgetUnusedHosts()
{
    std::erase_if(m_hosts, [](const auto &entry) {
        return entry.second.open.empty() && entry.second.waiters.empty() && entry.second.dialling == 0;
    });
    m_mostHosts = std::max(m_mostHosts, 2 * m_hosts.size());
}

void Pool::ask(const Destination &destination, PoolWaiter &waiter)
{
    Host &host = hostOf(destination);
    host.waiters.push_back(&waiter);
    serve(host);
    if (!host.waiters.empty() && host.waiters.back() == &waiter)
        waiter.queued();
}

void Pool::withdraw(const Destination &destination, PoolWaiter &waiter)
{
    auto &waiters = hostOf(destination).waiters;
    if (const auto found = std::ranges::find(waiters, &waiter); found != waiters.end())
        waiters.erase(found);
}

void Pool::dialled(Dialled dialled, PoolWaiter &waiter)
{
    Host &host = hostOf(dialled.destination);
    --host.dialling;
    // Callers that start together each dial, since the protocol is not known yet. If it is HTTP/2 they share one.
    if (dialled.http2 && hasLiveHttp2(host)) {
        m_context.recorder.connection(dialled.id).protocol = Protocol::Http2;
        m_context.recorder.closeConnection(dialled.id, CloseReason::Duplicate);
        dialled.channel.reset();
        --m_size;
        return ask(dialled.destination, waiter);
    }
    host.multiplexes = dialled.http2;
    Owned<Connection> &connection = host.open[dialled.id];
    if (dialled.http2)
        connection = makeOwned<Http2Connection>(m_context, std::move(dialled));
    else
        connection = makeOwned<Http1Connection>(m_context, std::move(dialled));
    waiter.granted(*connection);
    serve(host);
}

void Pool::dialFailed(const Destination &destination)
{
    Host &host = hostOf(destination);
    --host.dialling;
    --m_size;
    serve(host);
}

void Pool::serve(Host &host)
{
    if (m_frozen || std::exchange(host.serving, true))
        return;
    while (!host.waiters.empty()) {
        Connection *connection = findRoom(host);
        if (!connection && !canDial(host))
            break;
        PoolWaiter *waiter = host.waiters.front();
        host.waiters.pop_front();
        if (connection) {
            wake(host, *connection);
            waiter->granted(*connection);
        } else {
            ++host.dialling;
            ++m_size;
            waiter->mayDial();
        }
    }
    host.serving = false;
}

Connection *Pool::findRoom(Host &host)
{
    while (true) {
        Connection *found = host.idle.empty() ? nullptr : host.idle.back();
        if (host.multiplexes) {
            const auto shared = std::ranges::find_if(host.open, [this](const auto &entry) {
                return entry.second->hasRoom() || (!entry.second->isRetired() && isTooOld(*entry.second));
            });
            found = shared == host.open.end() ? nullptr : shared->second.get();
        }
        if (!found)
            return nullptr;
        if (isTooOld(*found))
            found->retire(CloseReason::MaxLifetime);
        else if (found->isIdle())
            found->catchUp();
        if (found->hasRoom())
            return found;
        wake(host, *found);
    }
}

bool Pool::hasLiveHttp2(const Host &host) const
{
    return std::ranges::any_of(
        host.open, [](const auto &entry) { return entry.second->isMultiplexed() && !entry.second->isRetired(); });
}

bool Pool::canDial(const Host &host) const
{
    if (m_settings.maxPerHost && std::ssize(host.open) + host.dialling >= *m_settings.maxPerHost)
        return false;
    return !host.multiplexes || (host.dialling == 0 && !hasLiveHttp2(host));
}

bool Pool::isTooOld(const Connection &connection) const
{
    return m_settings.maxLifetime && m_context.recorder.clock().now() >= connection.opened() + *m_settings.maxLifetime;
}

void Pool::connectionFreed(Connection &connection)
{
    Host &host = hostOf(connection.destination());
    if (!connection.isIdle())
        return serve(host);
    if (isTooOld(connection))
        return connection.retire(CloseReason::MaxLifetime);
    if (m_settings.maxIdlePerHost == 0 || m_settings.maxIdle == 0)
        return connection.retire(m_settings.maxIdle == 0 ? CloseReason::MaxIdle : CloseReason::MaxIdlePerHost);
    wake(host, connection);
    host.idle.push_back(&connection);
    m_resting.push_back({&connection, connection.lastFreed()});
    serve(host);
    if (std::ssize(host.idle) > m_settings.maxIdlePerHost)
        host.idle.back()->retire(CloseReason::MaxIdlePerHost);
    if (std::ssize(m_resting) > m_settings.maxIdle)
        m_resting.front().connection->retire(CloseReason::MaxIdle);
    if (!m_sweeper.isSet() || m_settings.maxLifetime)
        sweep();
}

void Pool::connectionClosed(Connection &connection)
{
    Host &host = hostOf(connection.destination());
    wake(host, connection);
    host.open.erase(connection.id());
    --m_size;
    serve(host);
}

void Pool::wake(Host &host, Connection &connection)
{
    if (std::erase(host.idle, &connection) > 0)
        std::erase_if(m_resting, [&](const IdleConnection &resting) { return resting.connection == &connection; });
}

void Pool::sweep()
{
    if (m_hosts.size() > m_mostHosts)
        forgetUnusedHosts();
    const Duration now = m_context.recorder.clock().now();
    const auto after = [](Duration start, std::optional<Duration> limit) {
        return limit ? start + *limit : Duration::max();
    };
    Duration next = Duration::max();
    for (const IdleConnection &resting : std::vector(m_resting)) {
        const Duration idleEnd = after(resting.since, m_settings.idleTimeout);
        const Duration end = std::min(idleEnd, after(resting.connection->opened(), m_settings.maxLifetime));
        if (end <= now)
            resting.connection->retire(end == idleEnd ? CloseReason::IdleTimeout : CloseReason::MaxLifetime);
        else
            next = std::min(next, end);
    }
    if (next != Duration::max())
        m_sweeper.set(next);
}

std::vector<Connection *> Pool::connections() const
{
    std::vector<Connection *> all;
    for (const auto &[destination, host] : m_hosts) {
        for (const auto &[id, connection] : host.open)
            all.push_back(connection.get());
    }
    return all;
}

void Pool::retireAll(CloseReason reason)
{
    for (Connection *connection : connections())
        connection->retire(reason);
}

void Pool::closeAll(CloseReason reason)
{
    for (Connection *connection : connections())
        connection->closeNow(reason);
}

} // namespace stallscope
