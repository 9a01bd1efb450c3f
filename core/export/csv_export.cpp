#include "core/base/files.h"
#include "core/diagnosis/wording.h"
#include "core/export/export.h"

#include <QRegularExpression>

namespace stallscope {

namespace {

/// A spreadsheet would run a cell that starts like a formula, and round or re-date one that looks like a number.
QString textCell(QString text)
{
    static const QRegularExpression control(R"([\p{Cc}\p{Cf}])");
    static const QRegularExpression active(R"(\A\s*[=+\-@＝＋－＠]|\A\d[\d.,:/eE +-]*\z)");
    text.replace(control, " ");
    if (text.contains(active))
        text.prepend('\'');
    return text.isEmpty() ? text : '"' + text.replace('"', "\"\"") + '"';
}

QString timeCell(std::optional<Duration> time)
{
    return time ? QString::number(toMilliseconds(*time), 'f', 3) : QString();
}

QString wholeCell(std::optional<int> count)
{
    return count ? QString::number(*count) : QString();
}

QStringList csvCells(const Trace &trace, const Attempt &attempt)
{
    QStringList cells{timeCell(attempt.start),
                      timeCell(*attempt.end - attempt.start),
                      textCell(attempt.method),
                      textCell(attempt.url),
                      wholeCell(attempt.status),
                      attempt.error ? nameOf(attempt.error->kind) : "",
                      attempt.error && attempt.error->limit ? nameOf(*attempt.error->limit) : "",
                      textCell(resultText(attempt)),
                      nameOf(attempt.processed),
                      nameOf(attempt.decision->reason),
                      timeCell(attempt.decision->wait),
                      wholeCell(attempt.connection),
                      attempt.reused ? "true" : "false",
                      textCell(attempt.connection ? trace.readConnection(*attempt.connection).peer : ""),
                      attempt.protocol ? nameOf(*attempt.protocol) : "",
                      QString::number(attempt.bytesSent),
                      QString::number(attempt.bytesReceived),
                      textCell(attempt.injected)};
    for (const Phase phase : allValues<Phase>())
        cells << timeCell(attempt.timeIn(phase));
    return cells;
}

} // namespace

void writeCsv(QIODevice &device, const Trace &trace)
{
    QStringList columns = QString("call attempt request_id idempotency_key start_ms duration_ms method url status "
                                  "error limit result processed "
                                  "decision wait_ms connection reused peer protocol bytes_sent bytes_received injected")
                              .split(' ');
    for (const Phase phase : allValues<Phase>())
        columns << nameOf(phase) + "_ms";
    const auto writeRow = [&](QStringList cells) {
        cells.resize(columns.size());
        device.write(cells.join(',').toUtf8() + "\r\n");
    };
    writeRow(columns);
    forEachRecord<Call>(
        trace,
        [&](const Call &call) {
            const auto identity = [&](std::optional<int> number, const std::optional<QString> &key) {
                return QStringList{wholeCell(call.id), wholeCell(number), textCell(call.requestId.value_or("")),
                                   textCell(key.value_or(""))};
            };
            for (int number = 0; const Attempt &attempt : call.attempts)
                writeRow(identity(++number, attempt.key) + csvCells(trace, attempt));
            if (call.attempts.empty()) {
                QStringList cells = identity({}, call.key) << timeCell(call.start);
                cells.resize(columns.indexOf("decision"));
                writeRow(cells << nameOf(*call.reason));
            }
        },
        [&] { return takesNoMore(device); });
}

} // namespace stallscope
