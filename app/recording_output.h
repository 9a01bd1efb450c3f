#pragma once

#include "app/console.h"
#include "core/diagnosis/checks.h"
#include "core/engine/recording.h"

class QCommandLineParser;

namespace stallscope {

// What the commands that record a run have in common.

/// --json, -o, --no-history, --fail-on-finding and --junit.
void addOutputOptions(QCommandLineParser &parser);
void addJunitOption(QCommandLineParser &parser);
/// Before anything is sent.
Status checkOutput(const QCommandLineParser &parser);
InHistory inHistory(const QCommandLineParser &parser);
/// Shows progress until the recording ends. Ctrl-C stops it, and makes this return true.
[[nodiscard]] bool waitUntilInterrupted(Recording &recording);
/// A history that cannot be written is a warning, not a failure.
void warnOfHistory(const std::optional<Problem> &problem);
/// Saves and prints. False if that failed, or the run was cut short.
[[nodiscard]] bool deliver(const Trace &trace, const QCommandLineParser &parser, Stream stream = Stream::Out);
/// RUN-2.json for RUN.json.
QString numberedPath(QString path, std::size_t number, const QString &suffix);

Status saveJunit(const Trace &trace, const QString &path);
/// Its checks decide if it has any, and `otherwise` if not. A warning fails it if the options say so.
[[nodiscard]] bool passes(const Trace &trace, const QCommandLineParser &parser, bool otherwise);

} // namespace stallscope
