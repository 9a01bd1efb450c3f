#include "core/base/files.h"
#include "core/base/printable.h"
#include "core/scenario/scenario_file.h"
#include "core/trace/head_fields.h"
#include "core/trace/run_file.h"

namespace stallscope {

namespace {

QByteArray membersOf(const QJsonObject &object)
{
    return printableJson(QJsonDocument(object).toJson(QJsonDocument::Compact)).mid(1).chopped(1);
}

/// One record at a time, so that saving takes no memory beyond the trace.
template <typename Record>
void writeRecords(QIODevice &device, const QByteArray &name, const Trace &trace, bool fromMemory)
{
    QByteArray text = ",\n\"" + name + "\":[";
    const char *separator = "\n";
    const auto write = [&](const Record &record) {
        JsonWriter(text.append(std::exchange(separator, ",\n"))).write(record);
        if (text.size() > 256 * kibibyte) {
            device.write(printableJson(text));
            text.resize(0);
        }
    };
    if (fromMemory)
        std::ranges::for_each(recordsOf<Record>(trace), write);
    else
        forEachRecord<Record>(trace, write, [&] { return takesNoMore(device); });
    device.write(printableJson(text + "\n]"));
}

void writeAll(QIODevice &device, const RunHead &head, const QJsonObject &derived, bool fromMemory)
{
    const Trace &trace = head.trace;
    QByteArray text;
    JsonWriter field(text);
    field.write(head);
    text.chop(1);
    field("breaker", trace.breaker);
    field.extra("gaps", trace.gaps);
    field.extra("trials", trace.trials);
    field.extra("needed_steps", trace.neededSteps);
    field.extra("response_checks", trace.checkTallies);
    device.write("{\"format\":" + QByteArray::number(runFormat) + ',' + printableJson(text.mid(1)));
    if (!derived.isEmpty())
        device.write(",\n" + membersOf(derived));
    device.write(",\n" + membersOf({{"scenario", scenarioToJson(trace.scenario)}}));
    writeRecords<Call>(device, "calls", trace, fromMemory);
    writeRecords<ConnectionRecord>(device, "connections", trace, fromMemory);
    writeRecords<LabRequest>(device, "lab_requests", trace, fromMemory);
    device.write("}\n");
}

} // namespace

// describe() takes a mutable record for the reader's sake; the writer only looks.

void writeRunFile(QIODevice &device, const Trace &trace, const QJsonObject &analysis)
{
    RunHead head{const_cast<Trace &>(trace)};
    if (!trace.thinned.isEmpty() || trace.interrupted)
        head.leftOut = trace.thinned;
    QJsonObject derived = analysis;
    derived.insert("summary", JsonWriter::toJson(summarize(trace)));
    writeAll(device, head, derived, false);
}

void writeExcerpt(QIODevice &device, const Trace &trace)
{
    writeAll(device, {const_cast<Trace &>(trace), trace.leftOut, trace.thinned}, {}, true);
}

} // namespace stallscope
