#include "core/import/workspace_import.h"

#include "core/base/files.h"
#include "core/base/tr.h"

#include "core/import/environment_import.h"
#include "core/import/request_links.h"
#include "core/scenario/credential_move.h"
#include "core/scenario/request_template.h"
#include "core/scenario/scenario_file.h"

#include "core/scenario/setting.h"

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

/// Numbered, folders too, since a folder runs in the order of its names.
QStringList pathsFor(const std::vector<Imported> &requests, const QString &folder)
{
    const qsizetype digits = std::max<qsizetype>(2, QString::number(requests.size()).size());
    QStringList paths;
    QStringList lastFolders;
    QStringList parts;
    for (const Imported &request : requests) {
        const QString number = QString::number(paths.size() + 1).rightJustified(digits, '0') + '-';
        const QStringList folders = request.folders.mid(0, 8);
        parts.resize(std::ranges::mismatch(folders, lastFolders).in1 - folders.begin());
        for (const QString &name : folders.mid(parts.size()))
            parts << number + slugOf(name);
        lastFolders = folders;
        const QString name = request.scenario.name.isEmpty() ? request.scenario.request.method + ' ' +
                                                                   request.label().section('?', 0, 0).section('/', 3)
                                                             : request.scenario.name;
        paths << (QStringList(folder) + parts + QStringList(number + slugOf(name) + ".toml")).join('/');
    }
    return paths;
}

/// Variables that all requests agree on go to the workspace. There an environment wins over them, as it does in Postman
/// and does not in an .http file.
void shareVariables(std::vector<Imported> &requests, const ImportContext &context, Workspace &workspace)
{
    const auto isInEnvironment = [&](const QString &name) {
        return std::ranges::any_of(context.environments, [&](const Variables &each) { return each.contains(name); });
    };
    Variables common;
    QSet<QString> disputed;
    for (const Imported &request : requests) {
        for (const auto &[name, value] : request.scenario.vars.asKeyValueRange()) {
            if (common.value(name, value) != value || (!context.ofCollection && isInEnvironment(name)))
                disputed << name;
            common.insert(name, value);
        }
    }
    common.removeIf([&](const auto &entry) { return disputed.contains(entry.key()); });
    for (Imported &request : requests)
        request.scenario.vars.removeIf([&](const auto &entry) { return common.contains(entry.key()); });
    workspace.settings.vars = context.ofCollection.value_or(context.globals);
    workspace.settings.vars.insert(common);
}

QString firstNames(const QStringList &names, qsizetype most)
{
    return names.mid(0, most).join(", ") + (names.size() > most ? ", …" : "");
}

void moveVariables(Variables &variables, const QString &prefix, const std::function<bool(const QString &)> &isSecret,
                   const QStringList &taken, QMap<QString, QString> &secrets)
{
    for (auto [name, value] : variables.asKeyValueRange()) {
        const Scenario holder{.vars = {{isSecret(name) ? "secret" : name, value}}};
        const CredentialMove move = planCredentialMove(holder, {});
        value = move.scenario.vars.first();
        for (const auto &[given, secret] : move.secrets.asKeyValueRange()) {
            static const QRegularExpression foreign("[^a-z0-9_-]+");
            QString own = QString(prefix + '_' + name).toLower().replace(foreign, "_").right(80);
            const QString stem = own;
            for (int number = 2; taken.contains(own) || secrets.contains(own); ++number)
                own = stem + '_' + QString::number(number);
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
        const Variables own = std::exchange(user.vars, all);
        user.vars.insert(own);
        const QSet<QString> used = variablesUsedBy(user);
        user.vars.clear();
        for (const QString &name : used)
            user.vars.insert(name, own.value(name, "value"));
        const Variables moved = planCredentialMove(user, {}).scenario.vars;
        for (const QString &name : used) {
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
    QStringList environmentFiles = paths.mid(1);
    for (const QString name : {"http-client.env.json", "http-client.private.env.json"}) {
        if (const QFileInfo beside(QFileInfo(paths.first()).dir(), name);
            beside.isFile() && paths.first().contains(QRegularExpression(R"((?i)\.(http|rest)\z)")))
            environmentFiles << beside.filePath();
    }
    ImportContext context;
    EnvironmentImport environments(context);
    for (const QString &path : environmentFiles) {
        if (const Status added = environments.read(path); !added)
            return added.error();
    }
    auto requests = importFile(paths.first(), context);
    if (!requests)
        return requests.error();
    if (requests->size() > mostImported)
        return Problem{Tr::tr("the file holds more than %1 requests").arg(mostImported), {}, {paths.first()}};

    WorkspaceImport result{{QDir::cleanPath(QFileInfo(folder).absoluteFilePath())}};
    result.leftOutOfEnvironments = environments.leftOut;
    Workspace &workspace = result.workspace;
    workspace.environments = context.environments;
    workspace.usualEnvironment = workspace.environments.size() == 1 ? workspace.environments.firstKey() : QString();
    if (const Status set =
            context.ofCollection ? applyValue(workspace.settings, "request.carry_cookies", true) : Done{};
        !set)
        return set.error();

    QStringList files = pathsFor(*requests, workspace.folder);
    for (const QString &path : files + QStringList(workspace.path())) {
        if (QFileInfo::exists(path))
            return Problem{Tr::tr("this file exists already; choose an empty folder"), {}, {path}};
    }
    shareVariables(*requests, context, workspace);
    linkRequests(*requests, files, workspace, context.names);

    std::vector<Scenario> users;
    for (const QString &name : environments.secretNames)
        users.push_back({.auth = {.type = AuthType::Bearer, .value = "{{" + name + "}}"}});
    for (Imported &request : *requests) {
        users.push_back(request.scenario);
        const CredentialMove move = planCredentialMove(request.scenario, takenSecrets, {}, result.secrets,
                                                       request.past.isEmpty() ? Cards::Stay : Cards::Move);
        result.secrets = move.secrets;

        for (const auto &[name, sentence] : request.undefined.asKeyValueRange()) {
            if (workspace.settings.vars.contains(name) ||
                std::ranges::any_of(workspace.environments, [&](const Variables &each) { return each.contains(name); }))
                request.leftOut.removeAll(sentence);
            else
                result.undefined.insert(name, sentence);
        }
        request.leftOut.removeDuplicates();
        result.files.push_back({files.takeFirst(), move.scenario, request.leftOut});
    }
    moveVariablesToSecrets(workspace, users, takenSecrets, result.secrets);

    return result;
}

QStringList WorkspaceImport::summary() const
{
    constexpr qsizetype mostKinds = 10;
    const QSet<QString> ofVariables(undefined.begin(), undefined.end());
    QMap<QString, QStringList> filesByNote;
    for (const File &file : files) {
        for (const QString &note : file.leftOut) {
            if (!ofVariables.contains(note))
                filesByNote[note] << QFileInfo(file.path).fileName();
        }
    }
    QStringList notes = filesByNote.keys();
    std::ranges::stable_sort(notes, std::greater(), [&](const QString &note) { return filesByNote[note].size(); });

    QStringList lines = leftOutOfEnvironments.mid(0, mostKinds);
    if (!undefined.isEmpty())
        lines << Tr::tr("%n variable(s) have no value: %1", nullptr, static_cast<int>(undefined.size()))
                     .arg(firstNames(undefined.keys(), 10));
    for (const QString &note : notes.mid(0, mostKinds))
        lines << Tr::tr("%1 In %n request(s): %2", nullptr, static_cast<int>(filesByNote[note].size()))
                     .arg(note, firstNames(filesByNote[note], 3));
    if (notes.size() > mostKinds)
        lines << Tr::tr("%n less common note(s) not shown. Each scenario file lists its own in comments at the top.",
                        nullptr, static_cast<int>(notes.size() - mostKinds));
    return lines;
}

Status WorkspaceImport::write() const
{
    for (const File &each : files) {
        const QString folder = QFileInfo(each.path).path();
        QDir().mkpath(folder);
        const QByteArray text = (commentsOn(each.leftOut) + scenarioText(each.scenario, folder)).toUtf8();
        if (Status written = writeFile(
                each.path, [&](QIODevice &file) { file.write(text); }, Readers::ByUmask);
            !written)
            return written;
    }
    return workspace.save();
}

} // namespace stallscope
