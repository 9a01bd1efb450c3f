#include "core/import/import.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/engine/plan.h"
#include "core/import/shell_words.h"
#include "core/scenario/setting.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace stallscope {

void Imported::set(const QString &key, QJsonValue value)
{
    if (const auto found = findSetting(key); found && (*found)->kind == SettingKind::Path) {
        static const QRegularExpression home(R"(\A(~|\{\{env\.(HOME|USERPROFILE)\}\})(?=[/\\]))");
        const QString path = value.toString();
        const qsizetype start = home.match(path).capturedLength();
        value = start > 0 ? QDir::homePath() + path.mid(start) : path;
        if (value.toString().contains("{{"))
            leftOut << Tr::tr("A variable in a path is not filled in; correct %1.").arg(key);
    }
    if (const Status applied = applyValue(scenario, key, value); !applied)
        leftOut << applied.error().text();
}

void Imported::setHeaders(const QStringList &lines, Framing framing)
{
    const auto body = Template::outline(scenario.request.body, scenario.vars);
    const bool isKnown = body && scenario.request.bodyFile.isEmpty() && body->outsideValues().isEmpty();
    const QString size = isKnown ? QString::number(body->expand({}).toUtf8().size()) : "?";
    QJsonArray kept;
    for (const QString &line : lines) {
        const QString name = line.section(':', 0, 0).trimmed().toLower();
        const QString value = line.section(':', 1).toLower();
        if (const auto header = parseHeader(line); !header && !name.contains("{{"))
            leftOut << Tr::tr("A header was left out: %1.").arg(header.error().message);
        else if (name != "content-length" ||
                 (framing == Framing::AsWritten && (value.trimmed() != size || size == "0")))
            kept.append(line);
        else if (value.trimmed() != size)
            leftOut << Tr::tr("Content-Length was left out: the body is sent with its own length.");
    }
    if (!kept.isEmpty())
        set("request.headers", kept);
}

void Imported::noteUndefined(const QString &theirs, const QString &ours)
{
    leftOut << (undefined[ours] =
                    Tr::tr("{{%1}} has no value in this file; give the variable %2 one.").arg(theirs, ours));
}

QString Imported::label() const
{
    const Scenario shown = withoutCredentials(scenario);
    const auto url = Template::parse(shown.request.url, shown.vars, {QProcessEnvironment()});
    return shown.request.method + ' ' + (url ? url->expand({}) : shown.request.url).simplified();
}

QString variableNameFor(QString theirs)
{
    static const QRegularExpression foreign("[^A-Za-z0-9_-]+");
    theirs.remove('$').replace(foreign, "_");
    return checkVariableName(theirs) ? theirs : theirs + '_';
}

Imports importRequests(const QString &text, const QString &path)
{
    const QJsonObject collection =
        text.contains("\"item\"") ? QJsonDocument::fromJson(text.toUtf8()).object() : QJsonObject();
    const QFileInfo file(path);
    const bool isHttpFile = QStringList{"http", "rest"}.contains(file.suffix().toLower());
    const QStringView start = QStringView(text).trimmed();
    Imports found = !isHttpFile && looksLikeCurl(text) ? importCurl(text)
                    : collection["item"].isArray()     ? importPostman(collection, QFileInfo(path).absolutePath())
                    : file.suffix().toLower() == "har" || (start.startsWith('{') && !start.startsWith(u"{{"))
                        ? importHar(text)
                        : importHttpFile(text, path.isEmpty() ? "." : file.absolutePath());
    if (!found)
        return Problem{found.error().message, {}, {path, found.error().source.line}};
    if (found->empty())
        return Problem{
            Tr::tr(
                "no request was found; this takes a curl command, an .http file, a HAR file or a Postman collection"),
            {},
            {path}};
    for (Imported &imported : *found)
        imported.leftOut.removeDuplicates();
    return found;
}

Imports importFile(const QString &path)
{
    const auto content = readFile(path, 256 * mebibyte);
    const auto text = content ? decodeText(*content, path) : content.error();
    return text ? importRequests(*text, path) : text.error();
}

} // namespace stallscope
