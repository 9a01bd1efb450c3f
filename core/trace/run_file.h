#pragma once

#include "core/trace/trace.h"

#include <QJsonObject>

namespace stallscope {

constexpr int runFormat = 1;

/// Writes a finished run as JSON, a call a line. `analysis` adds top-level fields that are derived from the
/// trace; they are for scripts, and are worked out afresh when the file is opened.
void writeRunFile(QIODevice &device, const Trace &trace, const QJsonObject &analysis);

/// As writeRunFile(), but only the records that are in memory, with the totals of the others.
void writeExcerpt(QIODevice &device, const Trace &trace);

/// `next` gives the file's bytes piece by piece, and then an empty piece. `name` is for messages.
Result<Trace> readRunFile(const std::function<QByteArray()> &next, const QString &name);
Result<Trace> parseRunFile(const QByteArray &content, const QString &name);
Result<Trace> loadRunFile(const QString &path);

} // namespace stallscope
