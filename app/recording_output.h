#pragma once

#include "core/engine/recording.h"

#include <QCommandLineParser>

// What `run` and `lab` have in common.
namespace stallscope {

/// --json, -o and --fail-on-finding.
void addOutputOptions(QCommandLineParser &parser);
/// Before anything is sent.
Status checkOutput(const QCommandLineParser &parser);
/// Shows progress until the recording ends. Ctrl-C stops it, and makes this return true.
[[nodiscard]] bool waitUntilInterrupted(Recording &recording);
/// Saves and prints. False if that failed, or if there is a warning and the options make that a failure.
[[nodiscard]] bool deliver(const Trace &trace, const QCommandLineParser &parser);

} // namespace stallscope
