#pragma once

#include "core/evidence/evidence.h"
#include "core/http/request_pattern.h"
#include "core/server/call_grouper.h"
#include "core/trace/recorder.h"
#include "core/trace/trace_keeper.h"

namespace stallscope {

/// Makes a run of requests that another program recorded. They are linked into calls as under `watch`.
class RunBuilder {
public:
    RunBuilder(const RunSource &source, EvidenceKind kind, RequestPattern match);

    Trace &trace() { return m_trace; }
    Recorder &recorder() { return m_recorder; }
    /// By --from, --to and --match. `start` is in microseconds since 1970.
    bool wants(const QByteArray &method, const HttpUrl &url, qint64 start);
    /// Run time counts from the first instant that it is given.
    Duration instantOf(qint64 microseconds);

    /// For requests in the order of their starts. Each must then be ended.
    AttemptRef place(const RequestClues &clues, Duration start);
    /// A proxy may have made several `tries` of one request.
    void end(const AttemptRef &request, std::vector<Attempt> tries, int standsFor = 1);
    /// For a successful request that only enters the totals, because another stands for it.
    void count(Duration start, Duration length);
    /// Of the request that `attempt` is to stand for: redacts it, and gives its clues.
    RequestClues describe(Attempt &attempt, const HttpRequest &request, const QByteArray &line);

    QString redacted(const HttpUrl &url);

    int requestCount() const { return m_requests; }
    /// The reference lasts.
    ConnectionRecord &addConnection();
    /// Why the reading must stop.
    Status check(qint64 bytesRead);
    Result<Trace> finish();

private:
    struct OpenCall {
        Call call;
        std::vector<std::vector<Attempt>> requests;
        int unended = 0;
        bool isForgotten = false;
    };
    struct Ending {
        AttemptRef request;
        AttemptResult result;
    };

    void close(int id);
    void flush();

    const RunSource &m_source;
    RequestPattern m_match;
    Trace m_trace;
    TraceKeeper m_keeper{m_trace, nullptr, std::nullopt};
    Recorder m_recorder{{}, {}};
    CallGrouper m_grouper{8 * mebibyte, false};
    std::optional<qint64> m_origin;
    std::map<int, OpenCall> m_open;
    std::multimap<Duration, Ending> m_endings; ///< The grouper learns of each when its time has come.
    std::deque<ConnectionRecord> m_connections;
    TraceUpdate m_batch;
    Call m_counted;
    int m_requests = 0;
    qint64 m_unwanted = 0;
};

// A file each.
Status readLogs(const RunSource &source, RunBuilder &builder);
Status readCapture(const RunSource &source, RunBuilder &builder);
Status readHar(const QString &path, RunBuilder &builder);

} // namespace stallscope
