#include "core/base/printable.h"
#include "core/base/tr.h"
#include "core/diagnosis/lab_wording.h"
#include "core/diagnosis/segments.h"
#include "core/experiment/comparison.h"
#include "core/export/code_export.h"
#include "core/export/export.h"
#include "core/export/run_report.h"
#include "core/export/svg_chart.h"
#include "core/report/phase_colours.h"
#include "core/report/series.h"

namespace stallscope {

namespace {

QString asHtmlText(const QString &text)
{
    return printable(text).toHtmlEscaped();
}

QString element(const QString &tag, const QString &text, const QString &style = {})
{
    return '<' + tag + (style.isEmpty() ? "" : " class=\"" + style + '"') + '>' + asHtmlText(text) + "</" + tag + '>';
}

QString styleOf(std::optional<Phase> phase)
{
    return phase ? nameOf(*phase) : "wait";
}

QString toneStyle(Tone tone)
{
    return std::array{"neutral", "good", "warning", "bad"}.at(static_cast<std::size_t>(tone));
}

/// Every call starts at zero.
QString htmlTimeline(const Trace &trace, const RunReport &report)
{
    Duration scale = 1us;
    for (const RunReport::Row &row : report.rows)
        scale = std::max(scale, *row.call->end - row.call->start);
    const auto percent = [&](Duration time) {
        return QString::number(std::min(100.0, 100 * toSeconds(time) / toSeconds(scale)), 'f', 2) + '%';
    };

    QString html = "<tr><td></td><td></td><td class=\"lane axis\">";
    for (Duration tick{}; tick <= scale * 19 / 20; tick += roundStep(scale, 8))
        html += "<span style=\"left:" + percent(tick) + "\">" + (tick == 0s ? "0" : formatDuration(tick)) + "</span>";
    html += "</td></tr>\n";
    for (const RunReport::Row &row : report.rows) {
        const Call &call = *row.call;
        const Badge badge = row.attempt ? badgeOf(call.attempts[*row.attempt]) : badgeOf(call);
        html += "<tr>" + element("td", row.cells[0]) + element("td", badge.marked(), toneStyle(badge.tone)) +
                "<td class=\"lane\">";
        for (const Segment &segment :
             row.attempt ? segmentsOf(call, *row.attempt, trace.length) : std::vector<Segment>())
            html += QString(R"(<i class="%1" style="left:%2;width:%3" title="%4"></i>)")
                        .arg(styleOf(segment.phase), percent(segment.start - call.start),
                             percent(segment.end - segment.start),
                             asHtmlText(segmentLabel(segment) + ": " + formatDuration(segment.end - segment.start)));
        for (const ServerSegment &part :
             row.attempt ? serverSegmentsOf(call.attempts[*row.attempt]) : std::vector<ServerSegment>())
            html +=
                QString(R"(<i style="left:%1;width:%2;background:#fff6;border-right:1px solid #fff" title="%3"></i>)")
                    .arg(percent(part.start - call.start), percent(part.end - part.start),
                         asHtmlText(part.name + ": " + formatDuration(part.end - part.start)));
        for (const LabRequest &seen : row.step
                                          ? std::vector<LabRequest>()
                                          : trace.seenByLab({call.id, static_cast<int>(row.attempt.value_or(0))})) {
            if (seen.effect)
                html += QString(R"(<b style="left:%1" title="%2">◆</b>)")
                            .arg(percent(seen.effect->at - call.start), asHtmlText(effectLabel(*seen.effect)));
        }
        html += "</td></tr>\n";
    }
    return html;
}

QString htmlRow(const QString &tag, const QStringList &cells)
{
    QString html = "<tr>";
    for (const QString &cell : cells)
        html += element(tag, cell);
    return html + "</tr>\n";
}

QString htmlFacts(const Facts &facts)
{
    QString html = "<dl>\n";
    for (const Fact &fact : facts)
        html += element("dt", fact.label) + element("dd", fact.value) + '\n';
    return html + "</dl>\n";
}

/// For a run with no cause.
EvidenceChart latencyChartOf(const Trace &trace)
{
    EvidenceChart chart{Tr::tr("Time in the run")};
    for (const LatencyPoint &point : latencyPoints(trace, {0s, trace.length + 1us}))
        chart.points.push_back({toSeconds(point.start), point.latency, point.kind == LatencyPoint::Kind::Failed});
    return chart;
}

QString htmlEvidence(const Trace &trace, const RunReport &report)
{
    QString html;
    if (report.cause) {
        html = element("h2", Tr::tr("Evidence")) + "<ul>";
        for (const QString &piece : QStringList(report.cause->symptom) + report.cause->evidence)
            html += element("li", piece);
        html += "</ul>\n";
    }
    if (trace.callCount() > 1 && trace.hasTimes())
        html += svgOf(report.cause ? report.cause->chart : latencyChartOf(trace));
    if (report.trials.empty())
        return html;
    html += element("h2", Tr::tr("Trials")) + "<table>";
    for (const QStringList &trial : report.trials)
        html += htmlRow(&trial == report.trials.data() ? "th" : "td", trial);
    return html + "</table>\n";
}

QString htmlAdvice(const RunReport &report)
{
    QString html;
    if (const Cause *cause = report.cause ? &report.cause->cause : nullptr)
        html = element("h2", report.cause->fixHeading()) + element("p", cause->fix) +
               element("h2", Tr::tr("Check it yourself")) +
               (cause->command.isEmpty() ? QString() : element("pre", cause->command)) + element("p", cause->check);
    return report.otherCauses.empty() ? html
                                      : html + element("h2", Tr::tr("Also considered")) + htmlFacts(report.otherCauses);
}

} // namespace

QString htmlComparison(const Comparison &comparison, const QStringList &verdicts)
{
    QMap<QString, QString> parts{{"TITLE", asHtmlText(comparison.verdict.sentence)},
                                 {"DETAIL", asHtmlText(comparison.verdict.detail)},
                                 {"LEGEND", asHtmlText(Comparison::legend())},
                                 {"STYLE", fillTemplate("report.css", {})},
                                 {"CHART", svgOf(comparison)}};
    for (const QString &verdict : verdicts)
        parts["RUNS"] += element("p", verdict) + '\n';
    for (const QStringList &row : comparison.table())
        parts["ROWS"] += htmlRow(row.first().isEmpty() ? "th" : "td", row);
    return fillTemplate("comparison.html", parts);
}

QString htmlReport(const Trace &trace)
{
    const RunReport report(trace, 12);
    QMap<QString, QString> parts{
        {"TITLE", asHtmlText(report.headline())},
        {"STYLE", fillTemplate("report.css", {})},
        {"EVIDENCE", htmlEvidence(trace, report)},
        {"ADVICE", htmlAdvice(report)},
        {"FACTS", element("h2", Tr::tr("The run")) + htmlFacts(report.facts)},
        {"TONE", toneStyle(report.verdict.tone)},
        {"DETAIL", asHtmlText(report.summary().join(' '))},
        {"CALLS_TITLE", asHtmlText(Tr::tr("Calls"))},
        {"TIMELINE", htmlTimeline(trace, report)},
        {"NOTE", report.selectionNote},

        {"ATTEMPTS", htmlRow("th", report.columns)},
        {"COMMAND_TITLE", asHtmlText(Tr::tr("To repeat it with Stallscope %1:").arg(trace.version))},
        {"COMMAND", asHtmlText(report.command)}};
    for (const Phase phase : allValues<Phase>()) {
        parts["COLOURS"] +=
            QString(".%1 { background: #%2 }\n").arg(nameOf(phase)).arg(phaseColour(phase, false), 6, 16, QChar('0'));
        parts["LEGEND"] += element("i", {}, styleOf(phase)) + phaseLabel(phase) + ' ';
    }
    parts["LEGEND"] += element("i", {}, styleOf({})) + Tr::tr("Backoff") +
                       (trace.labUrl.isEmpty() ? "" : " &nbsp;◆ " + Tr::tr("Effect"));

    for (const Finding &finding : report.findings)
        parts["FINDINGS"] += "<p>" + element("code", nameOf(finding.code)) + ' ' +
                             asHtmlText(finding.message() + ' ' + finding.nextStep) + "</p>\n";
    for (const RunReport::Row &row : report.rows)
        parts["ATTEMPTS"] += htmlRow("td", row.cells);
    return fillTemplate("report.html", parts);
}

} // namespace stallscope
