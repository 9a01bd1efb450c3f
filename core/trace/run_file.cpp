#include "core/trace/run_file.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/scenario/scenario_file.h"
#include "core/trace/run_fields.h"

#include <QJsonDocument>
#include <QStringDecoder>

namespace stallscope {
namespace {

QByteArray compact(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

/// One record at a time, so that saving takes no memory beyond the trace.
template <typename Record>
void writeRecords(QIODevice &device, const QByteArray &name, const std::deque<Record> &records)
{
    device.write(",\n\"" + name + "\":[");
    for (const Record &record : records)
        device.write((&record == &records.front() ? "\n" : ",\n") + compact(JsonWriter::toJson(record).toObject()));
    device.write("\n]");
}

/// The first reference or instant that no finished run could hold.
std::optional<QString> findContradiction(const Trace &trace)
{
    const auto ordered = [](Duration start, std::optional<Duration> end) { return end && *end >= start; };
    for (int i = 0; const ConnectionRecord &connection : trace.connections) {
        if (connection.id != ++i || !ordered(connection.opened, connection.closed) || !connection.closedBecause)
            return QString("connections[%1]").arg(i - 1);
    }
    const auto sound = [&](const Attempt &attempt) {
        return ordered(attempt.start, attempt.end) && attempt.decision && (attempt.error || attempt.status) &&
               (!attempt.error || attempt.error->kind != ErrorKind::Timeout || attempt.error->limit) &&
               attempt.connection != 0 && std::cmp_less_equal(attempt.connection.value_or(0), trace.connections.size());
    };
    for (int i = 0; const Call &call : trace.calls) {
        if (call.id != ++i || !ordered(call.start, call.end) || !call.reason ||
            !std::ranges::all_of(call.attempts, sound))
            return QString("calls[%1]").arg(i - 1);
    }
    return std::nullopt;
}

} // namespace

void writeRunFile(QIODevice &device, const Trace &trace, const QJsonObject &analysis)
{
    const QJsonObject head{{"format", runFormat},
                           {"version", trace.version},
                           {"started", JsonWriter::toJson(trace.started)},
                           {"seed", JsonWriter::toJson(trace.seed)},
                           {"duration_ms", JsonWriter::toJson(trace.length)},
                           {"stopped", trace.stopped},
                           {"watched", trace.watched},
                           {"lab_url", trace.labUrl},
                           {"worst_lag_ms", JsonWriter::toJson(trace.worstLag)},
                           {"breaker", JsonWriter::toJson(trace.breaker)}};
    QJsonObject derived = analysis;
    derived.insert("summary", JsonWriter::toJson(summarize(trace)));
    device.write(compact(head).chopped(1) + ",\n" + compact(derived).mid(1).chopped(1));
    device.write(",\n\"scenario\":" + compact(scenarioToJson(trace.scenario)));
    writeRecords(device, "calls", trace.calls);
    writeRecords(device, "connections", trace.connections);
    writeRecords(device, "lab_requests", trace.labRequests);
    device.write("}\n");
}

Result<Trace> parseRunFile(const QByteArray &content, const QString &name)
{
    QJsonParseError error;
    const QJsonObject root = QJsonDocument::fromJson(content, &error).object();
    if (error.error != QJsonParseError::NoError) {
        const auto line = static_cast<int>(
            QByteArrayView(content).first(std::min<qsizetype>(error.offset, content.size())).count('\n') + 1);
        return Problem{Tr::tr("this is not a run file: its JSON is damaged or cut short (%1)").arg(error.errorString()),
                       {},
                       {name, line}};
    }
    const int format = root["format"].toInt();
    if (format > runFormat)
        return Problem{Tr::tr("this run has format %1 and needs a newer Stallscope").arg(format), {}, {name}};
    if (format < 1 || !root.contains("calls"))
        return Problem{Tr::tr("this is not a run file: it lacks \"format\" or \"calls\""), {}, {name}};

    Trace trace;
    QJsonObject scenarioFields;
    JsonReader field(root);
    field("version", trace.version);
    field("started", trace.started);
    field("seed", trace.seed);
    field("duration_ms", trace.length);
    field("stopped", trace.stopped);
    field("scenario", scenarioFields);
    field("calls", trace.calls);
    field("connections", trace.connections);
    field.extra("watched", trace.watched);
    field.extra("lab_url", trace.labUrl);
    field.extra("worst_lag_ms", trace.worstLag);
    field.extra("breaker", trace.breaker);
    std::vector<LabRequest> labRequests;
    field.extra("lab_requests", labRequests);
    for (LabRequest &request : labRequests) {
        if (request.id == std::ssize(trace.labRequests) + 1)
            trace.noteLabRequest(std::move(request));
        else
            field.reject("lab_requests");
    }
    if (const auto bad = field.badField() ? field.badField() : findContradiction(trace))
        return Problem{Tr::tr("the run file is damaged: %1 is missing or wrong").arg(*bad), {}, {name}};
    const auto scenario = scenarioFromJson(scenarioFields);
    if (!scenario)
        return Problem{scenario.error().message, "scenario." + scenario.error().key, {name}};
    trace.scenario = *scenario;
    trace.finished = true;
    return trace;
}

Result<Trace> loadRunFile(const QString &path)
{
    auto content = readFile(path, 2 * gibibyte - 1);
    if (!content)
        return content.error();
    // Windows PowerShell's ">" saves a program's output as UTF-16.
    if (const auto encoding = QStringConverter::encodingForData(*content))
        *content = QString(QStringDecoder(*encoding)(*content)).toUtf8();
    return parseRunFile(*content, path);
}

} // namespace stallscope
