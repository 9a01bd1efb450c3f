#include "core/trace/run_file.h"

#include "core/base/printable.h"
#include "core/base/tr.h"
#include "core/scenario/scenario_file.h"
#include "core/trace/record_splitter.h"
#include "core/trace/run_fields.h"

#include <QFile>
#include <QJsonDocument>
#include <QStringDecoder>

namespace stallscope {
namespace {

QByteArray compact(const QJsonObject &object)
{
    return printableJson(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

/// One record at a time, so that saving takes no memory beyond the trace.
template <typename Record>
void writeRecords(QIODevice &device, const QByteArray &name, const std::deque<Record> &records)
{
    QByteArray text = ",\n\"" + name + "\":[";
    for (const Record &record : records) {
        JsonWriter(text.append(&record == &records.front() ? "\n" : ",\n")).write(record);
        if (text.size() > 256 * kibibyte) {
            device.write(printableJson(text));
            text.resize(0);
        }
    }
    device.write(printableJson(text + "\n]"));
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
    for (const LabRequest &request : trace.labRequests) {
        if (request.call && (request.attempt.value_or(0) < 1 || *request.call < 1 ||
                             std::cmp_greater(*request.call, trace.calls.size()) ||
                             std::cmp_greater(*request.attempt, trace.call(*request.call).attempts.size())))
            return QString("lab_requests[%1]").arg(request.id - 1);
    }
    return std::nullopt;
}

/// What a run file holds besides its lists.
struct RunHead {
    Trace &trace;
};

void describe(auto &field, RunHead &head)
{
    Trace &trace = head.trace;
    field("version", trace.version);
    field("started", trace.started);
    field("seed", trace.seed);
    field("duration_ms", trace.length);
    field("stopped", trace.stopped);
    field.extra("watched", trace.watched);
    field.extra("lab_url", trace.labUrl);
    field.extra("worst_lag_ms", trace.worstLag);
}

class RunReader {
public:
    explicit RunReader(QString name) : m_name(std::move(name)) {}

    Result<Trace> read(const std::function<QByteArray()> &next)
    {
        RecordSplitter splitter(
            [this](const QByteArray &list, const QByteArray &record, qint64 line) { return take(list, record, line); });
        QByteArray piece = next();
        // Windows PowerShell's ">" saves a program's output as UTF-16.
        const auto encoding = QStringConverter::encodingForData(piece);
        QStringDecoder decode(encoding.value_or(QStringConverter::Utf8));
        QStringEncoder encode(QStringConverter::Utf8);
        for (; !piece.isEmpty(); piece = next()) {
            if (!splitter.feed(encoding ? QByteArray(encode(QString(decode(piece)))) : piece))
                return m_problem;
            if (splitter.rest().size() + splitter.pending() > 256 * mebibyte)
                return problem(Tr::tr("this is not a run file: it lacks \"format\" or \"calls\""));
        }
        if (const Status finished = finish(splitter.rest()); !finished)
            return finished.error();
        return std::move(m_trace);
    }

private:
    Problem problem(const QString &message, qint64 line = 0) const
    {
        return {message, {}, {m_name, static_cast<int>(line)}};
    }

    Problem notJson(const QString &why, qint64 line) const
    {
        return problem(Tr::tr("this is not a run file: its JSON is damaged or cut short (%1)").arg(why), line);
    }

    /// A wrong field is told only at the end, since a newer format is the better explanation.
    template <typename List>
    void append(List &list, const QByteArray &name, JsonReader::Element json)
    {
        if (m_badField)
            return;
        if (const auto bad = JsonReader::fromJson(json, list.emplace_back()))
            m_badField = name + QString("[%1]").arg(list.size() - 1) + *bad;
    }

    bool take(const QByteArray &list, const QByteArray &record, qint64 line)
    {
        JsonReader::Element json;
        if (const auto error = m_parser.parse(record.constData(), record.size()).get(json);
            error != simdjson::SUCCESS) {
            m_problem = notJson(simdjson::error_message(error), line);
            return false;
        }
        if (list == "calls") {
            append(m_trace.calls, list, json);
            if (m_trace.calls.size() > 1)
                shareEqualText(m_trace.calls.back(), m_trace.calls[m_trace.calls.size() - 2]);
        } else if (list == "connections")
            append(m_trace.connections, list, json);
        else if (list == "breaker")
            append(m_trace.breaker, list, json);
        else if (list == "lab_requests")
            append(m_labRequests, list, json);
        return true;
    }

    Status finish(const QByteArray &rest)
    {
        QJsonParseError error;
        const QJsonObject root = QJsonDocument::fromJson(rest, &error).object();
        if (error.error != QJsonParseError::NoError)
            return notJson(error.errorString(), rest.left(error.offset).count('\n') + 1);
        const int format = root["format"].toInt();
        if (format > runFormat)
            return problem(Tr::tr("this run has format %1 and needs a newer Stallscope").arg(format));
        if (format < 1 || !root.contains("calls"))
            return problem(Tr::tr("this is not a run file: it lacks \"format\" or \"calls\""));

        JsonReader::Element json;
        if (const auto strict = m_parser.parse(rest.constData(), rest.size()).get(json); strict != simdjson::SUCCESS)
            return notJson(simdjson::error_message(strict), 0);
        RunHead head{m_trace};
        if (const auto bad = JsonReader::fromJson(json, head))
            m_badField = bad->mid(1);
        for (const auto &[list, count] :
             {std::pair("calls", m_trace.calls.size()), std::pair("connections", m_trace.connections.size())}) {
            if (!root[list].isArray() || std::cmp_not_equal(root[list].toArray().size(), count))
                m_badField = m_badField.value_or(list);
        }
        for (; !m_labRequests.empty() && m_labRequests.front().id == std::ssize(m_trace.labRequests) + 1;
             m_labRequests.pop_front())
            m_trace.noteLabRequest(std::move(m_labRequests.front()));
        if (!m_labRequests.empty() || !root["scenario"].isObject())
            m_badField = m_badField.value_or(m_labRequests.empty() ? "scenario" : "lab_requests");
        if (const auto bad = m_badField ? m_badField : findContradiction(m_trace))
            return problem(Tr::tr("the run file is damaged: %1 is missing or wrong").arg(*bad));

        const auto scenario = scenarioFromJson(root["scenario"].toObject());
        if (!scenario)
            return Problem{scenario.error().message, "scenario." + scenario.error().key, {m_name}};
        m_trace.scenario = *scenario;
        m_trace.finished = true;
        return Done{};
    }

    QString m_name;
    simdjson::dom::parser m_parser;
    Trace m_trace;
    std::deque<LabRequest> m_labRequests;
    std::optional<QString> m_badField;
    Problem m_problem;
};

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

Result<Trace> readRunFile(const std::function<QByteArray()> &next, const QString &name)
{
    return RunReader(name).read(next);
}

Result<Trace> parseRunFile(const QByteArray &content, const QString &name)
{
    return readRunFile([left = content]() mutable { return std::exchange(left, {}); }, name);
}

Result<Trace> loadRunFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Problem{Tr::tr("cannot read %1: %2").arg(path, file.errorString())};
    return readRunFile([&] { return file.read(mebibyte); }, path);
}

} // namespace stallscope
