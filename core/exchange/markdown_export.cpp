#include "core/base/tr.h"
#include "core/exchange/export.h"
#include "core/exchange/ticket.h"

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

QString markdownSummary(const Trace &trace)
{
    const Ticket ticket(trace, 20);
    QString text = "**" + asMarkdownText(ticket.verdict.sentence) + "** " + asMarkdownText(ticket.verdict.detail);
    text = text.trimmed() + "\n\n";
    for (const Fact &fact : ticket.facts)
        text += "- **" + fact.label + ":** " + asMarkdownText(fact.value) + '\n';
    for (const Finding &finding : ticket.findings)
        text += "\n> `" + nameOf(finding.code) + "` " + asMarkdownText(finding.message + ' ' + finding.nextStep) + '\n';

    text += '\n' + tableLine(ticket.columns) + QString("|---").repeated(ticket.columns.size()) + "|\n";
    for (const Ticket::Row &row : ticket.rows)
        text += tableLine(row.cells);
    if (!ticket.selectionNote.isEmpty())
        text += '\n' + ticket.selectionNote + '\n';

    const QString fence = fenceFor(ticket.command);
    return text + '\n' + Tr::tr("To repeat it with Stallscope %1:").arg(asMarkdownText(trace.version)) + "\n\n" +
           fence + "sh\n" + ticket.command + '\n' + fence + '\n' +
           (ticket.command.contains("env.CREDENTIAL_") ? Tr::tr("Each CREDENTIAL_n is an environment variable to set, "
                                                                "in place of a credential that was not recorded.") +
                                                             '\n'
                                                       : QString());
}

} // namespace stallscope
