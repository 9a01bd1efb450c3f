#include "core/export/run_report.h"

#include "core/base/tr.h"
#include "core/diagnosis/checks.h"
#include "core/diagnosis/lab_wording.h"
#include "core/http/credentials.h"
#include "core/report/cause_report.h"
#include "core/report/selection.h"
#include "core/scenario/setting.h"
#include "core/scenario/toml_bridge.h"
#include "core/trace/summary.h"

#include <QRegularExpression>

namespace stallscope {

namespace {

QString someOf(QStringList values)
{
    values.removeDuplicates();
    values.removeAll(QString());
    return values.mid(0, 4).join(", ") + (values.size() > 4 ? ", …" : "");
}

Facts otherCausesOf(const Analysis &analysis)
{
    Facts facts;
    for (const CauseFound &found : std::span(analysis.causes).subspan(std::min<std::size_t>(analysis.causes.size(), 1)))
        facts.push_back(
            {found.confidenceText(),
             found.cause.title +
                 (found.confidence == Confidence::Possible ? QString() : ' ' + found.symptom + ' ' + found.cause.fix)});
    for (const RuledOut &each : analysis.ruledOut)
        facts.push_back({Tr::tr("Ruled out"), Tr::tr("%1 Why not: %2").arg(each.title, each.reason)});
    return facts;
}

std::vector<int> evidenceCallsOf(const Analysis &analysis)
{
    std::vector<int> calls = analysis.causes.empty() ? std::vector<int>() : analysis.causes.front().calls;
    if (!analysis.findings.empty() && analysis.findings.front().severity == Severity::Warning)
        std::ranges::copy(analysis.findings.front().calls(), std::back_inserter(calls));
    std::ranges::sort(calls);
    return calls;
}

Facts reportFacts(const Trace &trace, const Verdict &verdict, const Analysis &analysis)
{
    const Summary summary = summarize(trace);
    QStringList peers;
    QStringList limits;
    for (const ConnectionRecord &connection : trace.connections)
        peers << connection.peer;
    forEachAttempt(trace, [&](const Call &, const Attempt &attempt, const AttemptRef &) {
        for (const Dial &dial : attempt.dials)
            peers << (attempt.connection ? QString() : dial.address);
        if (const auto limit = attempt.error ? attempt.error->limit : std::nullopt)
            limits << Tr::tr("timeouts.%1 = %2, in the %3 phase")
                          .arg(nameOf(*limit), durationSetting(trace.scenario.timeouts[*limit].value_or(0s)),
                               nameOf(attempt.error->phase));
    });
    const Call none;
    const Call &call = trace.calls.empty() ? none
                       : verdict.evidence  ? trace.call(verdict.evidence->call)
                                           : trace.calls.front();
    const QString whose = summary.calls > 1 ? ' ' + Tr::tr("(call %1)").arg(call.id) : QString();
    QString request = call.attempts.empty() ? trace.scenario.request.method.toUpper() + ' ' + trace.scenario.request.url
                                            : call.attempts[0].method + ' ' + call.attempts[0].url;
    if (trace.evidence)
        request.replace(" http://" + unloggedHost + '/', " /");
    // Someone else's client may have asked for many things.
    if (trace.watched)
        request += whose;
    Facts facts{{Tr::tr("Request"), request},
                {Tr::tr("Started (UTC)"), trace.started.toUTC().toString(Qt::ISODateWithMs)},
                {Tr::tr("Peer"), someOf(peers)},
                {Tr::tr("Request id"), call.requestId ? *call.requestId + whose : QString()},
                {Tr::tr("Idempotency key"), call.key ? *call.key + whose : QString()},
                {Tr::tr("Limit that fired"), trace.watched      ? QString()
                                             : limits.isEmpty() ? Tr::tr("none")
                                                                : someOf(limits)},
                {Tr::tr("Calls"), Tr::tr("%1 of %2 succeeded, in %3")
                                      .arg(summary.succeeded)
                                      .arg(summary.calls)
                                      .arg(formatDuration(trace.length))}};
    if (const auto &latency = summary.percentiles; latency && summary.calls > 1 && trace.hasTimes())
        facts.push_back({Tr::tr("Latency"), Tr::tr("p50 %1, p90 %2, p99 %3, max %4")
                                                .arg(formatDuration(latency->p50), formatDuration(latency->p90),
                                                     formatDuration(latency->p99), formatDuration(latency->max))});
    if (!trace.labUrl.isEmpty())
        facts.push_back({Tr::tr("Lab"), ledgerText(trace)});
    for (const CheckResult &result : checksOf(trace, analysis.findings))
        facts.push_back({result.passed()                           ? Tr::tr("Check passed")
                         : result.outcome == CheckOutcome::Unknown ? Tr::tr("Check cannot tell")
                                                                   : Tr::tr("Check failed"),
                         result.check + ": " + result.actual});
    for (const NeededStep &step : trace.neededSteps) {
        if (!step.renews)
            facts.push_back({Tr::tr("Needed step"), neededStepText(step)});
    }
    facts.push_back({Tr::tr("Recording"), recordingNotes(trace).join(' ')});
    std::erase_if(facts, [](const Fact &fact) { return fact.value.isEmpty(); });

    return facts;
}

QStringList attemptCells(const Trace &trace, const Call &call, std::size_t index)
{
    const Attempt &attempt = call.attempts[index];
    QStringList phases;
    for (const Span &span : attempt.spans)
        phases << nameOf(span.phase) + ' ' + formatDuration(span.length);
    const QDateTime start = trace.clockTimeOf(attempt.start);
    return {QString("%1.%2").arg(call.id).arg(index + 1),
            start.toString("HH:mm:ss.zzz"),
            trace.hasTimes() ? formatDuration(*attempt.end - attempt.start) : QString(),
            connectionLabel(attempt),
            trace.hasTimes() ? phases.join(", ") : QString(),
            (resultText(attempt) + ". " + processedText(attempt) + ' ' + injectedText(attempt)).simplified(),
            reasonLabel(*attempt.decision),
            call.requestId.value_or("")};
}

} // namespace

RunReport::RunReport(const Trace &trace, std::size_t mostCalls) : RunReport(trace, mostCalls, analysisOf(trace)) {}

RunReport::RunReport(const Trace &trace, std::size_t mostCalls, const Analysis &analysis)
    : verdict(verdictOf(trace, summarize(trace), analysis.findings)), otherCauses(otherCausesOf(analysis)),
      facts(reportFacts(trace, verdict, analysis)), findings(analysis.findings),
      columns{Tr::tr("Attempt"), Tr::tr("Started (UTC)"), Tr::tr("Took"), Tr::tr("Connection"),
              Tr::tr("Phases"),  Tr::tr("Result"),        Tr::tr("Then"), Tr::tr("Request id")},
      command(repeatCommand(trace))
{
    if (!analysis.causes.empty())
        cause = analysis.causes.front();
    if (!trace.trials.empty())
        trials.push_back(trialColumns());
    std::ranges::transform(trace.trials, std::back_inserter(trials), trialCells);
    for (const NeededStep &step : std::span(trace.neededSteps).first(std::min(trace.neededSteps.size(), mostCalls))) {
        for (std::size_t i = 0; i < step.call.attempts.size(); ++i) {
            QStringList cells = attemptCells(Trace{{.started = step.started}}, step.call, i);
            cells.first() = neededStepLabel(step);
            rows.push_back({&step.call, i, cells, &step});
        }
    }
    const std::vector<const Call *> shown = callsWorthReporting(trace, mostCalls, evidenceCallsOf(analysis));
    for (const Call *call : shown) {
        if (call->attempts.empty())
            rows.push_back({call,
                            {},
                            {QString::number(call->id),
                             {},
                             {},
                             {},
                             {},
                             (Tr::tr("Nothing was sent.") + ' ' + call->storeNote).trimmed(),
                             reasonLabel({.reason = *call->reason}),
                             call->requestId.value_or("")}});
        for (std::size_t i = 0; i < call->attempts.size(); ++i)
            rows.push_back({call, i, attemptCells(trace, *call, i)});
    }
    if (trace.callCount() > std::ssize(shown))
        selectionNote = Tr::tr("These are the %1 worst of %2 calls. The CSV export has every attempt.")
                            .arg(shown.size())
                            .arg(trace.callCount());
}

QString RunReport::headline() const
{
    return cause && cause->confidence != Confidence::Possible
               ? Tr::tr("%1: %2").arg(cause->confidenceText(), cause->cause.title)
               : verdict.sentence;
}

QStringList RunReport::summary() const
{
    QStringList lines{headline() == verdict.sentence ? verdict.detail
                                                     : (verdict.sentence + ' ' + verdict.detail).trimmed()};
    if (headline() == verdict.sentence && !verdict.cause.isEmpty())
        lines << findings.front().nextStep;
    if (cause && cause->confidence == Confidence::Possible)
        lines << Tr::tr("The evidence does not single out a cause. One of those that fit: %1").arg(cause->cause.title);
    lines.removeAll(QString());
    return lines;
}

QString repeatCommand(const Trace &trace)
{
    if (trace.evidence)
        return "stallscope show " + shellQuoted(trace.evidence->name.section(", ", 0, 0));
    if (!trace.proxyUrl.isEmpty()) {
        QStringList program = trace.program.split(' ', Qt::SkipEmptyParts);
        std::ranges::transform(program, program.begin(), shellQuoted);
        return "# " + Tr::tr("The program's path and arguments were not recorded, nor the options of the watch.") +
               "\nstallscope watch" + (program.isEmpty() ? QString() : " -- " + program.join(' '));
    }
    const Scenario &scenario = trace.scenario;
    QStringList words{"stallscope", trace.watched ? "lab" : "run"};
    int credentials = 0;
    const auto add = [&](const QString &option, QString value) {
        // A command has only the shell's own variables.
        const QString reference = value.startsWith("auth.command=") ? "${CREDENTIAL_%1}" : "{{env.CREDENTIAL_%1}}";
        while (value.contains(redactedMark()))
            value.replace(value.indexOf(redactedMark()), redactedMark().size(), reference.arg(++credentials));
        words << option << shellQuoted(value);
    };
    if (!trace.watched)
        add({}, scenario.request.url);
    for (const Setting &setting : allSettings()) {
        if (setting.isDefault(scenario) || QStringList{"name", "notes", "request.url"}.contains(setting.key) ||
            setting.section() == "cure")
            continue;
        const QJsonValue value = setting.read(scenario);
        if (setting.key == "preset")
            add("--preset", scenario.preset);
        else
            add("--set", setting.key + '=' +
                             (value.isArray() ? tomlText(value).replace(QRegularExpression("\n *"), " ")
                                              : setting.text(scenario)));
    }
    for (const auto &[name, value] : scenario.vars.asKeyValueRange())
        add("--var", name + '=' + value);
    add("--seed", QString::number(trace.seed));
    words.removeAll(QString());
    return words.join(' ');
}

QString shellQuoted(const QString &text)
{
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_@%+=:,./-]+\z)");
    static const QRegularExpression control(R"([\x00-\x08\x0b-\x1f\x7f-\x9f]+)");
    if (text.contains(plain))
        return text;
    // A control character, pasted into a terminal, would be obeyed or lost.
    QString quoted = QString(text).replace('\'', "'\\''");
    for (auto match = control.match(quoted); match.hasMatch(); match = control.match(quoted, match.capturedStart())) {
        QString octal;
        for (const char byte : match.captured().toUtf8())
            octal += QString("\\%1").arg(static_cast<uint>(static_cast<uchar>(byte)), 3, 8, QChar('0'));
        quoted.replace(match.capturedStart(), match.capturedLength(), "'\"$(printf '" + octal + "')\"'");
    }
    return '\'' + quoted + '\'';
}

} // namespace stallscope
