#include "app/evidence_options.h"

#include "app/console.h"
#include "core/base/tr.h"

#include <QCommandLineParser>
#include <QTimeZone>

namespace stallscope {

namespace {

QList<QCommandLineOption> evidenceOptions()
{
    return {{"log-format", Tr::tr("The text of nginx's log_format."), "FORMAT"},
            {"from", Tr::tr("Leave out requests that began before this."), "TIME"},
            {"to", Tr::tr("Leave out requests that began after this."), "TIME"},
            {"match", Tr::tr("Only these requests, such as 'POST /pay'."), "PATTERN"},
            {"keys", Tr::tr("Decrypt a capture with this SSLKEYLOGFILE."), "FILE"}};
}

} // namespace

void addEvidenceOptions(QCommandLineParser &parser)
{
    parser.addOptions(evidenceOptions());
}

bool isEvidenceOption(const QString &name)
{
    return std::ranges::any_of(evidenceOptions(),
                               [&](const QCommandLineOption &each) { return each.names().contains(name); });
}

Result<RunSource> runSourceOf(const QStringList &paths, const QCommandLineParser &parser)
{
    RunSource source{paths, parser.value("log-format"), parser.value("keys")};
    source.match = parser.value("match");
    for (const auto &[name, bound] : {std::pair("from", &source.from), {"to", &source.to}}) {
        if (!parser.isSet(name))
            continue;
        QDateTime time = QDateTime::fromString(parser.value(name), Qt::ISODateWithMs);
        if (!time.isValid())
            return Problem{Tr::tr("write it as 2026-03-01T14:05:00, in UTC unless it ends in an offset"),
                           QString("--") + name};
        if (time.timeSpec() == Qt::LocalTime)
            time.setTimeZone(QTimeZone::utc());
        *bound = time;
    }
    source.progress = [](qint64 bytes) {
        showProgress(Tr::tr("Read %1").arg(formatSize(bytes)));
        return true;
    };
    return source;
}

Result<Trace> loadRun(const QStringList &paths, const QCommandLineParser &parser)
{
    const auto source = runSourceOf(paths, parser);
    auto trace = source ? loadRun(*source) : source.error();
    showProgress({});
    return trace;
}

} // namespace stallscope
