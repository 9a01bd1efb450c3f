#include "core/base/tr.h"
#include "core/experiment/comparison.h"
#include "core/export/export.h"
#include "core/export/run_report.h"

#include <QRegularExpression>

namespace stallscope {

namespace {

QString asMarkdownText(QString text)
{
    // An underscore inside a word is not emphasis. A backslash does not keep GitHub from reading @name as a mention.
    static const QRegularExpression markup(
        R"(([\\`*\[\]<>|~$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|&(?=#?\w+;)|#(?=\d)|^[#+=-]))");
    static const QRegularExpression control(R"([\p{Cc}\p{Cf}]+)");
    static const QRegularExpression mention(R"((?<!\w)@(?=\w))");
    text.replace(control, " ");
    return text.replace(markup, "\\\\1").replace(mention, "@\u2060");
}

/// More backticks than any run of them in the text.
QString fenceFor(const QString &text)
{
    QString fence = "```";
    while (text.contains(fence))
        fence += '`';
    return fence;
}

QString tableLine(QStringList cells)
{
    std::ranges::transform(cells, cells.begin(), asMarkdownText);
    return "| " + cells.join(" | ") + " |\n";
}

} // namespace

QString markdownComparison(const Comparison &comparison, const QStringList &verdicts)
{
    QString text =
        "**" + asMarkdownText(comparison.verdict.sentence) + "** " + asMarkdownText(comparison.verdict.detail) + "\n\n";
    for (const QString &verdict : verdicts)
        text += "- " + asMarkdownText(verdict) + '\n';
    const std::vector<QStringList> rows = comparison.table();
    text += '\n' + tableLine(rows.front()) + QString("|---").repeated(rows.front().size()) + "|\n";
    for (const QStringList &row : std::span(rows).subspan(1))
        text += tableLine(row);
    return text + '\n' + Comparison::legend() + '\n';
}

QString markdownSummary(const Trace &trace)
{
    const RunReport report(trace, 20);
    QString text = "**" + asMarkdownText(report.verdict.sentence) + "** " + asMarkdownText(report.verdict.detail);
    text = text.trimmed() + "\n\n";
    for (const Fact &fact : report.facts)
        text += "- **" + fact.label + ":** " + asMarkdownText(fact.value) + '\n';
    for (const Finding &finding : report.findings)
        text +=
            "\n> `" + nameOf(finding.code) + "` " + asMarkdownText(finding.message() + ' ' + finding.nextStep) + '\n';

    text += '\n' + tableLine(report.columns) + QString("|---").repeated(report.columns.size()) + "|\n";
    for (const RunReport::Row &row : report.rows)
        text += tableLine(row.cells);
    if (!report.selectionNote.isEmpty())
        text += '\n' + report.selectionNote + '\n';

    const QString fence = fenceFor(report.command);
    return text + '\n' + Tr::tr("To repeat it with Stallscope %1:").arg(asMarkdownText(trace.version)) + "\n\n" +
           fence + "sh\n" + report.command + '\n' + fence + '\n' +
           (report.command.contains("env.CREDENTIAL_") ? Tr::tr("Each CREDENTIAL_n is an environment variable to set, "
                                                                "in place of a credential that was not recorded.") +
                                                             '\n'
                                                       : QString());
}

} // namespace stallscope
