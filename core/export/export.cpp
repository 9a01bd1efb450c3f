#include "core/export/export.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/experiment/comparison.h"
#include "core/export/code_export.h"

namespace stallscope {

QString suffixOf(ExportFormat format)
{
    return std::array{"md", "html", "har", "csv", "toml", "sh", "go", "js", "py", "py", "cjs", "java"}.at(
        static_cast<std::size_t>(format));
}

Status checkExport(const Trace &trace, ExportFormat format)
{
    if (format == ExportFormat::Lab &&
        std::ranges::all_of(trace.calls, [](const Call &call) { return call.attempts.empty(); }))
        return Problem{Tr::tr("this run has no request for the lab to imitate")};
    if (format < ExportFormat::Curl)
        return Done{};
    if (trace.watched)
        return Problem{Tr::tr("this run watched someone else's client, so it has no policy to write as code")};
    if (format >= ExportFormat::K6 && !trace.scenario.network.unixSocket.isEmpty())
        return Problem{Tr::tr("a call over a Unix socket can be written only for curl or Go")};
    const auto request = CodeRequest::of(trace.scenario);
    if (request && !request->form.empty() && format != ExportFormat::Curl)
        return Problem{Tr::tr("a form with files can be written only as a curl command")};
    return request ? Status(Done{}) : request.error();
}

Status saveComparison(const std::vector<std::shared_ptr<const Trace>> &runs, const QString &path)
{
    const Comparison comparison = compareRuns(runs);
    QStringList verdicts;
    for (const auto &run : runs)
        verdicts << Tr::tr("%1 (%2, %3): %4")
                        .arg(comparison.labels[verdicts.size()], titleOf(*run),
                             run->started.toUTC().toString(Qt::ISODate), verdictOf(*run).sentence);
    const QString text = path.endsWith(".md", Qt::CaseInsensitive) ? markdownComparison(comparison, verdicts)
                                                                   : htmlComparison(comparison, verdicts);
    return writeFile(path, [&](QIODevice &file) { file.write(text.toUtf8()); });
}

void exportRun(QIODevice &device, const Trace &trace, ExportFormat format)
{
    const auto write = [&](const QString &text) { device.write(text.toUtf8()); };
    switch (format) {
    case ExportFormat::Markdown:
        return write(markdownSummary(trace));
    case ExportFormat::Html:
        return write(htmlReport(trace));
    case ExportFormat::Har:
        return writeHar(device, trace);
    case ExportFormat::Csv:
        return writeCsv(device, trace);
    case ExportFormat::Lab:
        return write(labScenario(trace));
    case ExportFormat::Curl:
        return write(curlCommand(*CodeRequest::of(trace.scenario)));
    case ExportFormat::Go:
        return write(goClient(*CodeRequest::of(trace.scenario)));
    case ExportFormat::K6:
        return write(k6Script(*CodeRequest::of(trace.scenario)));
    case ExportFormat::Requests:
        return write(clientProgram(*CodeRequest::of(trace.scenario), KnownClient::Requests));
    case ExportFormat::Httpx:
        return write(clientProgram(*CodeRequest::of(trace.scenario), KnownClient::Httpx));
    case ExportFormat::Undici:
        return write(clientProgram(*CodeRequest::of(trace.scenario), KnownClient::Undici));
    case ExportFormat::OkHttp:
        return write(clientProgram(*CodeRequest::of(trace.scenario), KnownClient::OkHttp));
    }
}

} // namespace stallscope
