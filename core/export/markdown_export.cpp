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
    const auto heading = [](const QString &title) { return "\n### " + title + "\n\n"; };
    const auto list = [](const Facts &facts) {
        QString items;
        for (const Fact &fact : facts)
            items += "- **" + fact.label + ":** " + asMarkdownText(fact.value) + '\n';
        return items;
    };
    const auto tableHead = [](const QStringList &titles) {
        return tableLine(titles) + QString("|---").repeated(titles.size()) + "|\n";
    };

    QString text =
        ("**" + asMarkdownText(report.headline()) + "** " + asMarkdownText(report.summary().join(' '))).trimmed() +
        '\n';
    if (report.cause) {
        text += heading(Tr::tr("Evidence"));
        for (const QString &piece : QStringList(report.cause->symptom) + report.cause->evidence)
            text += "- " + asMarkdownText(piece) + '\n';
    }
    for (const QStringList &trial : report.trials)
        text += &trial == report.trials.data() ? '\n' + tableHead(trial) : tableLine(trial);
    text += heading(Tr::tr("Calls")) + tableHead(report.columns);
    for (const RunReport::Row &row : report.rows)
        text += tableLine(row.cells);
    if (!report.selectionNote.isEmpty())
        text += '\n' + report.selectionNote + '\n';
    if (const Cause *cause = report.cause ? &report.cause->cause : nullptr) {
        text += heading(report.cause->fixHeading()) + asMarkdownText(cause->fix) + '\n' +
                heading(Tr::tr("Check it yourself"));
        text += (cause->command.isEmpty() ? QString() : "```sh\n" + cause->command + "\n```\n\n") +
                asMarkdownText(cause->check) + '\n';
    }
    if (!report.otherCauses.empty())
        text += heading(Tr::tr("Also considered")) + list(report.otherCauses);
    text += heading(Tr::tr("The run")) + list(report.facts);
    for (const Finding &finding : report.findings)
        text +=
            "\n> `" + nameOf(finding.code) + "` " + asMarkdownText(finding.message() + ' ' + finding.nextStep) + '\n';
    const QString fence = fenceFor(report.command);
    return text + '\n' + Tr::tr("To repeat it with Stallscope %1:").arg(asMarkdownText(trace.version)) + "\n\n" +
           fence + "sh\n" + report.command + '\n' + fence + '\n' +
           (report.command.contains("env.CREDENTIAL_") ? Tr::tr("Each CREDENTIAL_n is an environment variable to set, "
                                                                "in place of a credential that was not recorded.") +
                                                             '\n'
                                                       : QString());
}

} // namespace stallscope
