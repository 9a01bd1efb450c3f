#include "core/trace/command_redaction.h"

#include "core/http/credentials.h"
#include "core/trace/redactor.h"

#include <QRegularExpression>

namespace stallscope {

QString redactedCommand(const QString &command)
{
    static const QString value = R"((?<value>"[^"]*"|'[^']*'|[^\s"']+))";
    // A value counts if its name is a credential's, or if the form has no name.
    static const std::array forms{
        QRegularExpression(
            R"re((?<name>[\w-]+)["']?(?::\s*|=)(?=(?<value>(?:(?:Bearer|Basic|Token) )?(?:"[^"]*"|'[^']*'|[^\s"'&]+))))re"),
        QRegularExpression(R"(\s--?(?<name>[\w-]+)\s+(?=)" + value + ')'),
        QRegularExpression(R"(\s(?:-[a-zA-Z]*[uU]\s*|--(?:proxy-)?user[\s=]+)(?=["']?[^\s:]*:))" + value),
        QRegularExpression(R"(\s(?:-[pab]\s*|--(?:auth|pw|oauth2-bearer)[\s=]+)(?!\d{1,5}\b))" + value),
        QRegularExpression(R"((?<![\w./-])(?=[\w+-]*\d)(?=[\w+-]*[a-zA-Z])(?<value>[\w+-]{16,}=*)(?![\w./]))")};
    QString text = Redactor().text(command);
    for (const QRegularExpression &form : forms) {
        qsizetype shift = 0;
        qsizetype done = 0;
        for (const auto &match : form.globalMatch(QString(text))) {
            const QString name = match.captured("name");
            // A semicolon at its end begins the next command.
            const QString whole = match.captured("value");
            const QString found = whole.chopped(whole.endsWith(';') ? 1 : 0);
            if ((!name.isEmpty() && !isCredentialName(name)) || found.left(2).contains('$') || found.startsWith("{{") ||
                match.capturedStart("value") < done)
                continue;
            text.replace(match.capturedStart("value") + shift, found.size(), redactedMark());
            shift += redactedMark().size() - found.size();
            done = match.capturedEnd("value");
        }
    }
    return text;
}

} // namespace stallscope
