#include "core/import/workspace_import.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/import/postman_import.h"
#include "core/scenario/credential_move.h"
#include "core/scenario/request_template.h"
#include "core/scenario/scenario_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <span>

namespace stallscope {

namespace {

constexpr std::size_t mostImported = 2000;

QString slugOf(const QString &text)
{
    static const QRegularExpression other(R"([^\p{L}\p{N}]+)");
    const QString slug = text.toLower().replace(other, " ").left(60).trimmed().replace(' ', '-');
    return slug.isEmpty() ? "request" : slug;
}

Status addEnvironments(const QString &path, WorkspaceImport &into, QSet<QString> &secretNames)
{
    const auto content = readFile(path, scenarioSizeLimit);
    const auto text = content ? decodeText(*content, path) : content.error();
    if (!text)
        return text.error();
    const QJsonObject file = QJsonDocument::fromJson(text->toUtf8()).object();
    if (file["values"].isArray()) {
        into.workspace.environments[variableNameFor(file["name"].toString("default").trimmed())].insert(
            postmanVariables(file["values"].toArray()));
        for (const QJsonValue row : file["values"].toArray()) {
            if (row["type"] == "secret")
                secretNames << variableNameFor(row["key"].toString());
        }
        return Done{};
    }
    if (file.isEmpty() ||
        !std::ranges::all_of(file.keys(),
                             [&](const QString &name) { return file[name].isObject() || name.startsWith('$'); }) ||
        file.contains("log"))
        return Problem{Tr::tr("this is not a Postman environment, nor an http-client.env.json"), {}, {path}};
    for (const QString &name : file.keys()) {
        QJsonArray rows;
        const QJsonObject values = file[name].toObject();
        for (const QString &key : values.keys()) {
            if (!values[key].isObject())
                rows.append(QJsonObject{{"key", key}, {"value", values[key]}});
        }
        (name.startsWith('$') ? into.workspace.settings.vars : into.workspace.environments[variableNameFor(name)])
            .insert(postmanVariables(rows));
        if (path.contains(".private."))
            std::ranges::for_each(postmanVariables(rows).keys(), [&](const QString &key) { secretNames << key; });
    }
    return Done{};
}

/// Variables that all requests agree on go to the workspace, where an environment can override them.
void shareVariables(std::vector<Imported> &requests, Workspace &workspace)
{
    Variables common;
    QSet<QString> disputed;
    for (const Imported &request : requests) {
        for (const auto &[name, value] : request.scenario.vars.asKeyValueRange()) {
            if (common.value(name, value) != value)
                disputed << name;
            common.insert(name, value);
        }
    }
    common.removeIf([&](const auto &entry) { return disputed.contains(entry.key()); });
    for (Imported &request : requests)
        request.scenario.vars.removeIf([&](const auto &entry) { return common.contains(entry.key()); });
    workspace.settings.vars.insert(common);
}

/// The names that its request uses, directly or through variables that no other request captures.
QStringList namesUsedBy(const Scenario &scenario, const Workspace &workspace, const QSet<QString> &captured)
{
    static const QRegularExpression reference(R"(\{\{([\w-]+)(?:\|url)?\}\})");
    QStringList texts = requestTexts(resolved(scenario));
    QStringList names;
    for (qsizetype i = 0; i < texts.size(); ++i) {
        for (const auto &match : reference.globalMatch(texts[i])) {
            if (const QString name = match.captured(1); !names.contains(name)) {
                names << name;
                texts << (captured.contains(name) ? QString()
                                                  : scenario.vars.value(name, workspace.settings.vars.value(name)));
            }
        }
    }
    return names;
}

/// A recorded credential that an earlier response gave out is taken from that request anew.
void captureRecordedCredentials(std::vector<Imported> &requests)
{
    for (auto source = requests.begin(); source != requests.end(); ++source) {
        for (const auto &[value, field] : source->gave.asKeyValueRange()) {
            const QString name = variableNameFor(field.section('.', -1));
            for (Imported &later : std::span(source + 1, requests.end())) {
                RequestSettings &request = later.scenario.request;
                if (requestTexts(later.scenario).filter(value).isEmpty())
                    continue;
                source->set("capture." + name, field);
                request.headers.replaceInStrings(value, "{{" + name + "}}");
                for (QString *text : {&request.url, &request.body})
                    text->replace(value, "{{" + name + "}}");
            }
        }
    }
}

/// Each request needs the nearest one before it, or else after it, that captures what it uses.
void linkRequests(std::vector<Imported> &requests, const QStringList &paths, Workspace &workspace)
{
    QSet<QString> captured;
    for (Imported &request : requests) {
        for (const Imported::Link &link : request.links) {
            if (const auto source = std::ranges::find(requests, link.handle, &Imported::handle);
                source != requests.end())
                source->set("capture." + link.variable, link.field);
        }
    }
    for (const Imported &request : requests)
        std::ranges::for_each(request.scenario.capture.keys(), [&](const QString &name) { captured << name; });
    for (std::size_t user = 0; user < requests.size(); ++user) {
        QStringList needs;
        for (const QString &name : namesUsedBy(requests[user].scenario, workspace, captured)) {
            for (std::size_t back = 1; captured.contains(name) && back < requests.size(); ++back) {
                const std::size_t source = back <= user ? user - back : back;
                if (!requests[source].scenario.capture.contains(name))
                    continue;
                needs << paths.at(static_cast<qsizetype>(source));
                requests[user].leftOut.removeAll(requests[user].undefined.value(name));
                break;
            }
        }
        needs.removeDuplicates();
        if (!needs.isEmpty())
            requests[user].set("needs", QJsonArray::fromStringList(needs));
    }
    // What the other tool last captured is stale, and a credential.
    const auto isCaptured = [&](const auto &entry) { return captured.contains(entry.key()); };
    workspace.settings.vars.removeIf(isCaptured);
    for (Variables &environment : workspace.environments)
        environment.removeIf(isCaptured);
}

void moveVariables(Variables &variables, const QString &prefix, const std::function<bool(const QString &)> &isSecret,
                   const QStringList &taken, QMap<QString, QString> &secrets)
{
    for (auto [name, value] : variables.asKeyValueRange()) {
        const Scenario holder{.vars = {{isSecret(name) ? "secret" : name, value}}};
        const CredentialMove move = planCredentialMove(holder, {});
        value = move.scenario.vars.first();
        for (const auto &[given, secret] : move.secrets.asKeyValueRange()) {
            QString own = variableNameFor(prefix + '_' + name).toLower().right(90);
            while (taken.contains(own) || secrets.contains(own))
                own += '_';
            secrets.insert(own, secret);
            value.replace("{{secret." + given + "}}", "{{secret." + own + "}}");
        }
    }
}

} // namespace

void moveVariablesToSecrets(Workspace &workspace, const std::vector<Scenario> &users, const QStringList &taken,
                            QMap<QString, QString> &secrets)
{
    Variables all = workspace.settings.vars;
    for (const Variables &environment : workspace.environments)
        all.insert(environment);
    QSet<QString> holders;
    for (Scenario user : users) {
        for (const QString &name : all.keys() + namesUsedBy(user, workspace, {}))
            user.vars.insert(name, user.vars.value(name, "value"));
        const Variables moved = planCredentialMove(user, {}).scenario.vars;
        for (const QString &name : all.keys()) {
            if (moved[name] != user.vars[name])
                holders << name;
        }
    }
    const auto isSecret = [&](const QString &name) { return holders.contains(name); };
    const QString stem = QFileInfo(workspace.folder).fileName();
    moveVariables(workspace.settings.vars, stem, isSecret, taken, secrets);
    for (auto [name, variables] : workspace.environments.asKeyValueRange())
        moveVariables(variables, stem + '_' + name, isSecret, taken, secrets);
}

Result<WorkspaceImport> WorkspaceImport::read(const QStringList &paths, const QString &folder,
                                              const QStringList &takenSecrets)
{
    auto requests = importFile(paths.first());
    if (!requests)
        return requests.error();
    if (requests->size() > mostImported)
        return Problem{Tr::tr("the file holds more than %1 requests").arg(mostImported), {}, {paths.first()}};

    WorkspaceImport result{{QDir::cleanPath(QFileInfo(folder).absoluteFilePath())}};
    QStringList environments = paths.mid(1);
    for (const QString name : {"http-client.env.json", "http-client.private.env.json"}) {
        if (const QFileInfo beside(QFileInfo(paths.first()).dir(), name);
            beside.isFile() && paths.first().contains(QRegularExpression(R"((?i)\.(http|rest)\z)")))
            environments << beside.filePath();
    }
    QSet<QString> marked;
    for (const QString &path : environments) {
        if (const Status added = addEnvironments(path, result, marked); !added)
            return added.error();
    }
    Workspace &workspace = result.workspace;
    workspace.usualEnvironment = workspace.environments.size() == 1 ? workspace.environments.firstKey() : QString();

    QStringList files;
    for (const Imported &request : *requests) {
        QStringList parts = request.folders.mid(0, 8)
                            << (request.scenario.name.isEmpty() ? request.scenario.request.method + ' ' +
                                                                      request.label().section('?', 0, 0).section('/', 3)
                                                                : request.scenario.name);
        std::ranges::transform(parts, parts.begin(), slugOf);
        // Numbered, since a folder runs in the order of its names.
        parts.last().prepend(
            QString::number(files.size() + 1)
                .rightJustified(std::max<qsizetype>(2, QString::number(requests->size()).size()), '0') +
            '-');
        files << workspace.folder + '/' + parts.join('/') + ".toml";
    }
    for (const QString &path : files + QStringList(workspace.path())) {
        if (QFileInfo::exists(path))
            return Problem{Tr::tr("this file exists already; choose an empty folder"), {}, {path}};
    }
    shareVariables(*requests, workspace);
    captureRecordedCredentials(*requests);
    linkRequests(*requests, files, workspace);

    std::vector<Scenario> users;
    for (const QString &name : marked)
        users.push_back({.auth = {.type = AuthType::Bearer, .value = "{{" + name + "}}"}});
    for (Imported &request : *requests) {
        users.push_back(request.scenario);
        const CredentialMove move = planCredentialMove(request.scenario, takenSecrets, {}, result.secrets);
        result.secrets = move.secrets;
        result.files.emplace_back(files.takeFirst(), move.scenario);
        for (const auto &[name, sentence] : request.undefined.asKeyValueRange()) {
            if (workspace.settings.vars.contains(name) ||
                std::ranges::any_of(workspace.environments, [&](const Variables &each) { return each.contains(name); }))
                request.leftOut.removeAll(sentence);
        }
        for (const QString &note : request.leftOut)
            result.leftOut << QFileInfo(result.files.back().first).fileName() + ": " + note;
    }
    moveVariablesToSecrets(workspace, users, takenSecrets, result.secrets);

    return result;
}

Status WorkspaceImport::write() const
{
    for (const auto &[path, scenario] : files) {
        const QString folder = QFileInfo(path).path();
        QDir().mkpath(folder);
        if (Status written =
                writeFile(path, [&](QIODevice &file) { file.write(scenarioText(scenario, folder).toUtf8()); });
            !written)
            return written;
    }
    return workspace.save();
}

} // namespace stallscope
