#pragma once

#include "core/trace/trace.h"

#include <QIODevice>

namespace stallscope {

enum class ExportFormat { Markdown, Html, Har, Csv, Lab, Curl, Go, K6, Requests, Httpx, Undici, OkHttp };
constexpr auto namesOf(ExportFormat)
{
    return std::array{"markdown", "html", "har",      "csv",   "lab",    "curl",
                      "go",       "k6",   "requests", "httpx", "undici", "okhttp"};
}

QString suffixOf(ExportFormat format);
/// Whether the run can be put in this format at all.
Status checkExport(const Trace &trace, ExportFormat format);
/// For a finished run that has passed checkExport(). A trace holds no credential, and so no export does.
void exportRun(QIODevice &device, const Trace &trace, ExportFormat format);

struct Comparison;
/// Runs side by side, as Markdown if `path` ends in .md, and else as HTML.
Status saveComparison(const std::vector<std::shared_ptr<const Trace>> &runs, const QString &path);

// A file each.
QString markdownComparison(const Comparison &comparison, const QStringList &verdicts);
QString htmlComparison(const Comparison &comparison, const QStringList &verdicts);
QString markdownSummary(const Trace &trace);
QString htmlReport(const Trace &trace);
/// A scenario whose lab does to its callers what the run's most troubled endpoint did.
QString labScenario(const Trace &trace);
void writeHar(QIODevice &device, const Trace &trace);
void writeCsv(QIODevice &device, const Trace &trace);

} // namespace stallscope
