#pragma once

#include "core/trace/trace.h"

namespace stallscope {

/// Is told the bytes that have been read, now and then. False stops the reading.
using ReadProgress = std::function<bool(qint64 bytes)>;

/// The files of a run. Only logs come several at a time. "-" is standard input.
struct RunSource {
    QStringList paths;
    QString logFormat; ///< The text of nginx's log_format.
    QString keyLog;    ///< A file's path.
    std::optional<QDateTime> from;
    std::optional<QDateTime> to;
    QString match; ///< As for `watch`.
    ReadProgress progress;
};

constexpr int mostRequestsRead = 20'000'000;
constexpr qint64 mostPipedBytes = 8192 * mebibyte;

/// By its first bytes; absent for a run file, and for what cannot be opened.
std::optional<EvidenceKind> evidenceKindOf(const QString &path);

/// Reads a run file, "@12" or "@last" from the history, access logs, a packet capture or a HAR file.
Result<Trace> loadRun(const RunSource &source);
inline Result<Trace> loadRun(const QString &reference)
{
    return loadRun(RunSource{.paths = {reference}});
}

/// Gives each attempt what these logs say of it, by its request id or its traceparent.
Status joinLogs(Trace &trace, const RunSource &logs);

} // namespace stallscope
