#pragma once

#include "core/evidence/evidence.h"

class QCommandLineParser;

namespace stallscope {

/// --log-format, --keys, --from, --to and --match.
void addEvidenceOptions(QCommandLineParser &parser);
bool isEvidenceOption(const QString &name);
/// These files, read as the options say, with progress on the terminal.
Result<RunSource> runSourceOf(const QStringList &paths, const QCommandLineParser &parser);
Result<Trace> loadRun(const QStringList &paths, const QCommandLineParser &parser);

} // namespace stallscope
