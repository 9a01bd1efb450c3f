#include "core/trace/recorder.h"

#include "core/http/body_decoder.h"

#include <algorithm>

namespace stallscope {
namespace {

// Once a run has kept this much in bodies, it keeps only a glimpse of each further one.
constexpr qint64 bodyBudget = 32 * mebibyte;
constexpr qint64 bodyGlimpse = 256;
/// A body up to this size that comes again costs nothing, in memory or compressed.
constexpr qint64 freeRepeat = 4 * kibibyte;

} // namespace

template <typename Record>
Recorder::Entry<Record> &Recorder::Open<Record>::add()
{
    Entry<Record> &entry = entries.try_emplace(entries.end(), ++lastId)->second;
    entry.change().id = lastId;
    return entry;
}

template <typename Record>
std::vector<Record> Recorder::Open<Record>::take(std::optional<Duration> Record::*end)
{
    std::vector<Record> batch;
    batch.reserve(entries.size());
    for (auto entry = entries.begin(); entry != entries.end();) {
        if (entry->second.m_record.*end) {
            batch.push_back(std::move(entry->second.m_record));
            entry = entries.erase(entry);
            continue;
        }
        if (std::exchange(entry->second.m_changed, false))
            batch.push_back(entry->second.m_record);
        ++entry;
    }
    return batch;
}

Recorder::Recorder(Clock clock, Redactor redactor) : m_clock(clock), m_redactor(std::move(redactor)) {}

Recorder::Entry<Call> &Recorder::startCall()
{
    Entry<Call> &call = m_calls.add();
    call.change().start = m_clock.now();
    return call;
}

ConnectionRecord &Recorder::openConnection()
{
    ConnectionRecord &connection = m_connections.add().change();
    connection.opened = m_clock.now();
    return connection;
}

void Recorder::closeConnection(int id, CloseReason reason)
{
    ConnectionRecord &record = connection(id);
    record.closed = m_clock.now();
    record.closedBecause = reason;
}

void Recorder::keepBody(Message &message, const QByteArray &start, bool whole, const QList<QByteArray> &alsoSecret,
                        bool troubled)
{
    if (start.isEmpty()) {
        message.cut = message.size > 0;
        return;
    }
    if (std::exchange(m_redactorGeneration, m_redactor.generation()) != m_redactor.generation())
        std::erase_if(m_recentBodies, [this](const KeptBody &each) { return m_redactor.holdsSecret(each.redacted); });
    const auto same = std::ranges::find(m_recentBodies, start, &KeptBody::raw);
    qint64 &spent = m_bodyBytes.at(troubled ? 1 : 0);
    if (same != m_recentBodies.end() && whole && alsoSecret.isEmpty() &&
        (start.size() <= freeRepeat || spent < bodyBudget)) {
        spent += start.size() <= freeRepeat ? 0 : start.size();
        message.body = same->redacted;
        return;
    }
    // Credentials cannot be found in compressed bytes.
    const QByteArray raw = start.left(std::min(spent < bodyBudget ? bodyCap : bodyGlimpse, sizeBeforeArchive(start)));
    message.cut = raw.size() < message.size;
    message.body = m_redactor.body(raw, whole && !message.cut, alsoSecret);
    message.body.squeeze();
    spent += message.body.size();
    if (message.cut || !whole)
        return;
    m_recentBodies.push_front({raw, message.body});
    m_recentBodies.resize(std::min<std::size_t>(m_recentBodies.size(), 4));
}

void Recorder::keepRequestBody(Message &message, const Headers &headers, const QByteArray &start, bool whole,
                               const QList<QByteArray> &alsoSecret)
{
    const auto decoded = decodedStart(headers, start, bodyCap);
    if (!decoded)
        return keepBody(message, start, whole, alsoSecret);
    const bool isAll = whole && decoded->size() < bodyCap && !decoded->isEmpty();
    message.size = isAll ? decoded->size() : std::max(message.size, decoded->size());
    keepBody(message, *decoded, isAll, alsoSecret);
    message.cut = message.cut || !isAll;
}

TraceUpdate Recorder::takeUpdate()
{
    return {m_clock.now(), m_calls.take(&Call::end), m_connections.take(&ConnectionRecord::closed)};
}

} // namespace stallscope
