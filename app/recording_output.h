#pragma once

#include "core/engine/recording.h"

#include <QCommandLineParser>

// What `run`, `lab` and `compare` have in common.
namespace stallscope {

/// --json, -o, --no-history and --fail-on-finding.
void addOutputOptions(QCommandLineParser &parser);
/// Before anything is sent.
Status checkOutput(const QCommandLineParser &parser);
/// Shows progress until the recording ends. Ctrl-C stops it, and makes this return true.
[[nodiscard]] bool waitUntilInterrupted(Recording &recording);
/// Saves and prints. False if that failed, or if there is a warning and the options make that a failure.
[[nodiscard]] bool deliver(const Trace &trace, const QCommandLineParser &parser);

[[nodiscard]] bool passesFindings(const Trace &trace, const QCommandLineParser &parser);
/// A history that cannot be written is a warning, not a failure.
void keepInHistory(const Trace &trace, const QCommandLineParser &parser);

} // namespace stallscope
