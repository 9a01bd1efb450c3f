#include "app/text_report.h"

#include "app/cause_output.h"
#include "app/console.h"
#include "core/base/tr.h"
#include "core/diagnosis/checks.h"
#include "core/diagnosis/evidence_wording.h"
#include "core/diagnosis/findings.h"
#include "core/diagnosis/lab_wording.h"
#include "core/diagnosis/segments.h"
#include "core/diagnosis/verdict.h"
#include "core/report/facts.h"
#include "core/report/report.h"
#include "core/report/selection.h"
#include "core/trace/summary.h"

#include <algorithm>
#include <set>

namespace stallscope {
namespace {

constexpr std::size_t callsShown = 12;
constexpr int labelWidth = 34;

class TextReport {
public:
    TextReport(const Trace &trace, QIODevice &out, bool colour)
        : m_trace(trace), m_out(out), m_colour(colour),
          m_barWidth(std::clamp(terminalWidth() - labelWidth - 12, 20, 70))
    {
    }

    void write(bool everyCall)
    {
        const Verdict verdict = verdictOf(m_trace, summarize(m_trace), m_findings);
        line(printable(m_trace.watched
                           ? titleOf(m_trace)
                           : m_trace.scenario.request.method.toUpper() + ' ' + m_trace.scenario.request.url));
        targetAsSent();
        line(paint(Badge{verdict.sentence, verdict.tone}.marked(), toneColour(verdict.tone) + ";1"));
        if (!verdict.detail.isEmpty())
            line("  " + printable(verdict.detail));
        for (const QString &note : recordingNotes(m_trace))
            line("  " + printable(note));
        findings();
        m_text += printable(causesText(m_analysis, m_trace.trials));
        if (!m_trace.calls.empty() || !m_trace.neededSteps.empty())
            timeline(everyCall);
        summary();
        checks();
        if (!m_trace.scenario.notes.isEmpty())
            line('\n' + paint(m_trace.scenario.notes, "2"));
        m_out.write(m_text.toUtf8());
    }

private:
    static QString toneColour(Tone tone)
    {
        return std::array{"39", "32", "33", "31"}.at(static_cast<std::size_t>(tone));
    }

    /// A letter as well as a colour, so that the timeline reads in a log too.
    static std::pair<QChar, QString> lookOf(std::optional<Phase> phase)
    {
        constexpr std::array colours{"90", "96", "33", "91", "95", "35", "34", "32"};
        const auto index = static_cast<std::size_t>(phase.value_or(Phase::PoolWait));
        return {phase ? QLatin1Char("wdcptshb"[index]) : QLatin1Char('.'), colours.at(index)};
    }

    QString paint(const QString &text, const QString &colour) const
    {
        return m_colour ? "\x1b[" + colour + 'm' + printable(text) + "\x1b[0m" : printable(text);
    }

    void line(const QString &text = {})
    {
        m_text += text + '\n';
        if (m_text.size() > 64 * kibibyte)
            m_out.write(std::exchange(m_text, {}).toUtf8());
    }

    void checks()
    {
        const std::vector<CheckResult> results = checksOf(m_trace, m_findings);
        if (!results.empty())
            line();
        for (const CheckResult &result : results)
            line(paint(result.badge().marked(), toneColour(result.badge().tone) + ";1") + "  " +
                 printable(result.actualText()));
    }

    /// Bytes that cannot stand in a request line are escaped, which may break a signed URL.
    void targetAsSent()
    {
        const QString &typed = m_trace.scenario.request.url;
        if (m_trace.watched || m_trace.calls.empty() || m_trace.calls[0].attempts.empty() || typed.contains("{{"))
            return;
        const QString sent = QString::fromUtf8(m_trace.calls[0].attempts[0].request.line).section(' ', 1, -2);
        const auto targetOf = [](const QString &url) {
            return url.section('/', url.startsWith('/') ? 1 : 3).section('#', 0, 0);
        };
        if (!sent.isEmpty() && targetOf(sent) != targetOf(typed.trimmed()))
            line("  " + printable(Tr::tr("Sent as %1").arg(sent)));
    }

    void findings()
    {
        for (const Finding &finding : m_findings) {
            const Tone tone = finding.severity == Severity::Warning ? Tone::Warning : Tone::Neutral;
            line();
            line(paint(Badge{nameOf(finding.code), tone}.marked(), toneColour(tone) + ";1") + ": " +
                 printable(finding.message()));
            line("  " + printable(finding.nextStep));
            QStringList calls;
            for (const int id : finding.calls())
                calls << QString::number(id);
            if (m_trace.calls.size() > 1 && !calls.isEmpty())
                line("  " + Tr::tr("Calls: %1").arg(calls.mid(0, 10).join(", ") + (calls.size() > 10 ? ", …" : "")));
            if (finding.cure)
                line("  " + Tr::tr("Try: %1").arg("--set " + finding.cure->settings.join(" --set ")));
        }
    }

    void timeline(bool everyCall)
    {
        const std::vector<const Call *> worst = worstCalls(m_trace, callsShown, m_findings);
        for (const Call *call : worst)
            m_scale = std::max(m_scale, *call->end - call->start);
        const auto steps =
            std::span(m_trace.neededSteps)
                .first(std::min(m_trace.neededSteps.size(), everyCall ? m_trace.neededSteps.size() : callsShown));
        for (const NeededStep &step : steps)
            m_scale = std::max(m_scale, *step.call.end - step.call.start);
        if (everyCall)
            m_scale = std::max(m_scale, summarize(m_trace).latency.greatest);
        line();
        line(QString(labelWidth, ' ') + '0' + formatDuration(m_scale).rightJustified(m_barWidth - 1));
        for (const NeededStep &step : steps)
            stepLines(step);
        if (const auto more = static_cast<int>(m_trace.neededSteps.size() - steps.size()); more > 0)
            line("       " + Tr::tr("%n more needed step(s); \"show --all\" prints every one.", nullptr, more));
        if (everyCall)
            forEachRecord<Call>(m_trace, [this](const Call &call) { callLines(call); });
        else
            std::ranges::for_each(worst, [this](const Call *call) { callLines(*call); });
        QStringList legend;
        for (const std::optional<Phase> &phase : m_phasesSeen)
            legend << paint(lookOf(phase).first, lookOf(phase).second) + ' ' +
                          (phase ? nameOf(*phase) : Tr::tr("backoff"));
        line("  " + legend.join("  "));
        if (!everyCall && std::ssize(worst) < m_trace.callCount())
            line("  " + Tr::tr("These are the %1 worst of %2 calls; save with -o, and \"show --all\" prints every one.")
                            .arg(worst.size())
                            .arg(m_trace.callCount()));
    }

    void stepLines(const NeededStep &step)
    {
        line(paint(neededStepLabel(step), "1") + "  " +
             paint(step.started.toUTC().toString("HH:mm:ss.zzz 'UTC'") + ", " + Tr::tr("not counted in the figures"),
                   "2"));
        for (std::size_t i = 0; i < step.call.attempts.size(); ++i) {
            const Attempt &attempt = step.call.attempts[i];
            line("       " + printable(attempt.method + ' ' + attempt.url.left(200)));
            barLine(step.call, i, {});
        }
    }

    void barLine(const Call &call, std::size_t index, const QString &connection)
    {
        const Attempt &attempt = call.attempts[index];
        const Badge badge = badgeOf(attempt);
        line(QString::number(index + 1).rightJustified(4) + ' ' +
             paint(badge.marked().leftJustified(14), toneColour(badge.tone)) +
             connection.leftJustified(labelWidth - 19) + bar(call, index) +
             (m_trace.hasTimes() ? formatDuration(*attempt.end - attempt.start) : QString()).rightJustified(10));
    }

    void callLines(const Call &call)
    {
        const Badge badge = badgeOf(call);
        line(paint(Tr::tr("Call %1").arg(call.id), "1") + "  " + paint(badge.marked(), toneColour(badge.tone)) + "  " +
             (m_trace.hasTimes()
                  ? Tr::tr("%1, from %2").arg(formatDuration(*call.end - call.start), formatDuration(call.start))
                  : Tr::tr("at %1").arg(formatDuration(call.start))) +
             ((call.isTroubled() || !m_findings.empty()) && call.requestId
                  ? paint(m_trace.clockTimeOf(call.start).toString("  HH:mm:ss.zzz 'UTC'  [") + *call.requestId + ']',
                          "2")
                  : QString()));
        if ((!m_trace.proxyUrl.isEmpty() || m_trace.evidence) && !call.attempts.empty())
            line("       " + printable(call.attempts[0].method + ' ' + call.attempts[0].url.left(200)));
        if (call.attempts.empty())
            line("       " + paint(reasonLabel({.reason = *call.reason}), "2"));
        if (!call.storeNote.isEmpty())
            line("       " + paint(call.storeNote, "2"));
        for (std::size_t i = 0; i < call.attempts.size(); ++i)
            attemptLines(call, i, m_trace.callCount() == 1);
    }

    QString bar(const Call &call, std::size_t index)
    {
        const auto column = [&](Duration instant) {
            return static_cast<int>(std::lround(m_barWidth * toSeconds(instant - call.start) / toSeconds(m_scale)));
        };
        int at = std::min(column(call.attempts[index].start), m_barWidth - 1);
        QString bar(at, ' ');
        auto segments = segmentsOf(call, index, m_trace.length);
        std::erase_if(segments, [](const Segment &segment) { return segment.claims; });
        const auto longest =
            std::ranges::max_element(segments, {}, [](const Segment &s) { return s.phase ? s.end - s.start : -1us; });
        for (const Segment &segment : segments) {
            // Even the shortest attempt leaves a mark.
            const int until =
                std::clamp(column(segment.end), std::min(at + (&segment == &*longest ? 1 : 0), m_barWidth), m_barWidth);
            if (until > at) {
                bar += paint(QString(until - at, lookOf(segment.phase).first), lookOf(segment.phase).second);
                m_phasesSeen.insert(segment.phase);
            }
            at = until;
        }
        return bar + QString(m_barWidth - at, ' ');
    }

    void attemptLines(const Call &call, std::size_t index, bool withPhases)
    {
        const Attempt &attempt = call.attempts[index];
        barLine(call, index, connectionLabel(attempt));
        const auto note = [this](const QString &text) { line("       " + paint(text.trimmed(), "2")); };
        if (withPhases) {
            QStringList phases;
            for (const Span &span : attempt.spans)
                phases << nameOf(span.phase) + ' ' + formatDuration(span.length);
            note(phases.join(", "));
        }
        if (const auto &error = attempt.error)
            note(resultText(attempt) + (error->limit ? " (timeouts." + nameOf(*error->limit) + ')' : QString()) + ". " +
                 processedText(attempt));
        if (attempt.tcp)
            note("TCP: " + tcpText(*attempt.tcp));
        QStringList timings;
        for (const ServerSegment &part : serverSegmentsOf(attempt))
            timings << part.name + ' ' + formatDuration(part.end - part.start);
        if (!timings.isEmpty())
            note("Server-Timing: " + timings.join(", "));
        if (const QString logged = serverLogText(attempt); !logged.isEmpty())
            note(logged);
        if (attempt.events())
            note(streamText(*attempt.events()));
        if (!attempt.injected.isEmpty())
            note(injectedText(attempt));
        for (const LabRequest &seen : m_trace.seenByLab({call.id, static_cast<int>(index)})) {
            if (const QString text = labText(seen); !text.isEmpty())
                line("       " + printable((seen.effect ? "◆ " : "") + text));
        }
        if (const Explanation next = explainDecision(call, attempt, m_trace.scenario); !next.what.isEmpty())
            note(next.what + ". " + next.why);
    }

    void summary()
    {
        const Summary figures = summarize(m_trace);
        const auto row = [this](const QString &label, const QString &value) {
            line(paint(label.leftJustified(13), "1") + value);
        };
        line();
        row(Tr::tr("Calls"), Tr::tr("%1 of %2 succeeded, in %3")
                                 .arg(figures.succeeded)
                                 .arg(figures.calls)
                                 .arg(formatDuration(m_trace.length)));
        if (figures.calls > 1 && !m_trace.watched)
            row(Tr::tr("Goodput"), Tr::tr("%1 successes a second").arg(figures.goodput, 0, 'f', 1));
        row(Tr::tr("Attempts"),
            Tr::tr("%1, or %2 per call").arg(figures.attempts).arg(figures.attemptsPerCall(), 0, 'f', 2));
        if (const auto &latency = figures.percentiles; latency && figures.calls > 1)
            row(Tr::tr("Latency"), Tr::tr("p50 %1, p90 %2, p99 %3, max %4")
                                       .arg(formatDuration(latency->p50), formatDuration(latency->p90),
                                            formatDuration(latency->p99), formatDuration(latency->max)));
        if (!m_trace.labUrl.isEmpty())
            row(Tr::tr("Lab"), ledgerText(m_trace));
        QStringList changes;
        for (const BreakerChange &change : m_trace.breaker)
            changes << Tr::tr("%1 at %2").arg(nameOf(change.state), formatDuration(change.at));
        if (!changes.isEmpty())
            row(Tr::tr("Breaker"), changes.mid(0, 12).join(", ") + (changes.size() > 12 ? ", …" : ""));
        if (!m_trace.watched)
            row(Tr::tr("Pool"), Tr::tr("hits %1, misses %2, waits %3")
                                    .arg(figures.pool.hits)
                                    .arg(figures.pool.misses)
                                    .arg(figures.pool.waits));
        if (m_trace.isFrom(EvidenceKind::Log))
            return;
        row(Tr::tr("Connections"), Tr::tr("%1 opened").arg(figures.connections));
        for (const auto &[reason, count] : figures.endings)
            row({}, QString("%1 × %2").arg(count).arg(closeReasonText(reason)));
        if (!m_trace.evidence)
            row(Tr::tr("Seed"), QString::number(m_trace.seed));
    }

    const Trace &m_trace;
    QIODevice &m_out;
    Analysis m_analysis = analysisOf(m_trace);
    const Findings &m_findings = m_analysis.findings;
    bool m_colour;
    int m_barWidth;
    Duration m_scale = 1us;
    std::set<std::optional<Phase>> m_phasesSeen;
    QString m_text;
};

} // namespace

Status printRun(const Trace &trace, bool json, bool everyCall, Stream stream)
{
    const Status written = writeOutput(
        [&](QIODevice &out) {
            json ? writeRun(out, trace) : TextReport(trace, out, usesColour() && isTerminal(stream)).write(everyCall);
        },
        stream);
    return written ? checkReads(trace) : written;
}

} // namespace stallscope
