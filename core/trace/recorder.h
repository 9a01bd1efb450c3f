#pragma once

#include "core/base/clock.h"
#include "core/trace/redactor.h"
#include "core/trace/trace.h"

#include <map>

namespace stallscope {

/// The engine's side of the trace. It holds the records that can still change, and gives out batches.
class Recorder {
public:
    /// The most that is kept of one body.
    static constexpr qint64 bodyCap = 64 * kibibyte;

    Recorder(Clock clock, Redactor redactor);

    const Clock &clock() const { return m_clock; }
    Redactor &redactor() { return m_redactor; }

    Call &startCall();
    ConnectionRecord &openConnection();
    /// The record to change; it goes into the next batch. Valid until a batch is taken after it has ended.
    Call &call(int id) { return m_calls.touch(id); }
    ConnectionRecord &connection(int id) { return m_connections.touch(id); }
    void closeConnection(int id, CloseReason reason);

    /// Stores the redacted start of a body. `whole` says that `start` is all there was meant to be.
    void keepBody(Message &message, const QByteArray &start, bool whole, const QList<QByteArray> &alsoSecret = {});

    TraceUpdate takeUpdate();

private:
    template <typename Record>
    struct Open {
        struct Entry {
            Record record;
            bool changed = true;
        };
        Record &add();
        Record &touch(int id)
        {
            Entry &entry = entries.at(id);
            entry.changed = true;
            return entry.record;
        }
        std::vector<Record> take(std::optional<Duration> Record::*end);

        std::map<int, Entry> entries;
        int lastId = 0;
    };

    struct KeptBody {
        QByteArray raw;
        QByteArray redacted;
    };

    Clock m_clock;
    Redactor m_redactor;
    Open<Call> m_calls;
    Open<ConnectionRecord> m_connections;
    std::deque<KeptBody> m_recentBodies; ///< Equal bodies share their memory.
    qint64 m_bodyBytes = 0;
};

} // namespace stallscope
