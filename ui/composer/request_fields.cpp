#include "ui/composer/request_fields.h"

#include "core/base/tr.h"
#include "ui/composer/field_encoding.h"
#include "ui/composer/pair_table.h"
#include "ui/settings/setting_row.h"

#include <QFileDialog>
#include <QJsonArray>
#include <QMenu>
#include <QScopedValueRollback>

namespace stallscope {

namespace {

QWidget *stacked(const QWidgetList &widgets)
{
    auto *box = new QWidget;
    makeColumn(box, widgets)->setSpacing(2);
    return box;
}

Label *problemLabel(const QString &id)
{
    auto *label = (new Label({}, Tone::Bad))->wrapped();
    label->setObjectName(id + ".problem");
    label->hide();
    return label;
}

/// It shows what the server reads. Each parameter keeps its own escapes until it is edited.
class QueryTable : public PairTable {
public:
    explicit QueryTable(Draft &draft)
        : PairTable(draft, "request.query", Tr::tr("Query"), Switches::Yes), m_draft(draft)
    {
        connect(this, &PairTable::edited, this, &QueryTable::store);
        connect(&draft, &Draft::changed, this, [this] {
            if (!m_storing &&
                m_shown != QStringList(m_draft.scenario().request.url) + m_draft.scenario().request.unusedQuery)
                load();
        });
    }

private:
    void load()
    {
        const RequestSettings &request = m_draft.scenario().request;
        m_shown = QStringList(request.url) + request.unusedQuery;
        const QStringList used = request.url.section('#', 0, 0).section('?', 1).split('&', Qt::SkipEmptyParts);
        QList<Row> all;
        for (const QString &pair : used + request.unusedQuery) {
            const auto [name, value] = decodedPair(pair);
            all.append({name, value, all.size() < used.size(), pair});
        }
        setRows(all);
    }

    void store()
    {
        const auto escaped = [](const QString &text) { return encodedField(text, ",:/@[]*"); };
        QStringList used;
        QStringList unused;
        for (const auto &[name, value, isOn, source] : rows())
            (isOn ? used : unused) << (source.isEmpty() ? escaped(name) + '=' + escaped(value) : source);
        const QString before = m_draft.scenario().request.url;
        const QString url = before.section('#', 0, 0).section('?', 0, 0) +
                            (used.isEmpty() ? "" : '?' + used.join('&')) +
                            before.section('#', 1, -1, QString::SectionIncludeLeadingSep);
        m_shown = QStringList(url) + unused;
        const QScopedValueRollback storing(m_storing, true);
        m_draft.setValue("request.url", url);
        m_draft.setValue("request.unused_query", QJsonArray::fromStringList(unused));
    }

    Draft &m_draft;
    QStringList m_shown;
    bool m_storing = false;
};

QStringList unaskedHeaders(const Draft &draft)
{
    const Scenario scenario = withoutCredentials(draft.whole());
    HttpRequest request{.url = *HttpUrl::parse("http://host"), .body = scenario.request.body.left(100).toUtf8()};
    if (!scenario.request.bodyFile.isEmpty())
        request.parts = {{{}, scenario.request.bodyFile}};
    for (const QString &line : scenario.request.headers)
        request.omitted << line.section(':', 0, 0).section(';', 0, 0).trimmed().toUtf8();
    request.addUsualHeaders(scenario.http.compression, scenario.http.expectContinue.has_value());
    removeHeader(request.headers, "host");

    QStringList lines = scenario.request.headers.mid(
        0, scenario.request.headers.size() - resolved({.request = draft.scenario().request}).request.headers.size());
    lines += QString::fromUtf8(headerLines(request.headers)).split('\n', Qt::SkipEmptyParts);
    if (const QString &name = scenario.http.requestIdHeader; !name.isEmpty() && request.lacks(name.toUtf8()))
        lines << Tr::tr("%1: a new id for each call").arg(name);
    if (scenario.idempotency.key != KeyMode::Off)
        lines << scenario.idempotency.header + ": " + nameOf(scenario.idempotency.key);
    return lines;
}

} // namespace

QWidget *makeQueryEditor(Draft &draft)
{
    return new QueryTable(draft);
}

QWidget *makeHeadersEditor(Draft &draft)
{
    auto *table = new PairTable(draft, "request.headers", Tr::tr("Headers"), PairTable::Switches::Yes);
    Label *problem = problemLabel("request.headers");
    auto *unasked = (new Label({}, Tone::Neutral))->wrapped();
    unasked->setObjectName("defaultHeaders");
    unasked->setToolTip(
        Tr::tr("Sent by default, with Host and the body's length. Add one with no value to leave it out."));
    unasked->setIndent(4);

    QObject::connect(table, &PairTable::edited, table, [table, &draft] {
        QJsonArray lines;
        // A whole "Name: value" line may have been pasted into the first cell.
        for (const PairTable::Row &row : table->rows())
            lines.append(
                row.line((row.name.contains(':') || row.name.endsWith(';')) && row.value.isEmpty() ? "" : ": "));
        draft.setValue("request.headers", lines);
    });
    QObject::connect(&draft, &Draft::replaced, table, [table, &draft] {
        QList<PairTable::Row> rows;
        for (const QString &line : draft.scenario().request.headers) {
            PairTable::Row &row = rows.emplace_back(PairTable::Row::of(line, ':'));
            row.value = row.value.trimmed();
        }
        table->setRows(rows);
    });
    QObject::connect(&draft, &Draft::changed, table, [=, &draft] {
        QString mistake;
        for (const QString &line : draft.scenario().request.headers) {
            if (const auto header = parseHeader(line);
                !header && !line.startsWith(switchedOff) && !line.section(':', 0, 0).contains("{{"))
                mistake = header.error().message;
        }
        problem->showText(mistake);
        unasked->showText(unaskedHeaders(draft).join('\n'));
    });
    return stacked({table, problem, unasked});
}

QWidget *makeNamedEditor(Draft &draft, const QString &table, const QString &title, const QString &hint)
{
    auto *pairs = new PairTable(draft, table, title, PairTable::Switches::No);
    Label *problem = problemLabel(table);
    QObject::connect(pairs, &PairTable::edited, pairs,
                     [pairs, table, &draft] { draft.setNamed(table, pairs->pairs()); });
    QObject::connect(&draft, &Draft::replaced, pairs,
                     [pairs, table, &draft] { pairs->setPairs(draft.scenario().*namedTableOf(table + '.')->values); });
    QObject::connect(&draft, &Draft::changed, pairs,
                     [problem, table, &draft] { problem->showText(draft.problemWith(table)); });
    return stacked({(new Label(hint, Tone::Neutral))->wrapped(), pairs, problem});
}

QWidget *makeAuthEditor(Draft &draft)
{
    QMap<QString, QWidget *> rows;
    QWidgetList ordered;
    for (const Setting &each : allSettings()) {
        if (each.section() == "auth")
            ordered << (rows[each.leaf()] = new SettingRow(draft, each));
    }
    QWidget *box = stacked(ordered);
    QObject::connect(&draft, &Draft::changed, box, [rows, &draft] {
        const AuthSettings &auth = draft.scenario().auth;
        const bool isOAuth = auth.type == AuthType::OAuth2;
        const bool takesValue = auth.type != AuthType::None && auth.type != AuthType::AwsSigV4 && !isOAuth;
        rows["user"]->setVisible(auth.type == AuthType::Basic || !auth.user.isEmpty());
        rows["header"]->setVisible(auth.type == AuthType::ApiKey);
        rows["value"]->setVisible((takesValue && auth.command.isEmpty()) || !auth.value.isEmpty());
        const bool runsCommand = !resolved(draft.scenario()).auth.command.isEmpty();
        rows["command"]->setVisible(((takesValue || auth.type == AuthType::None) && auth.value.isEmpty()) ||
                                    runsCommand);
        rows["timeout"]->setVisible(runsCommand);
        rows["redirect_port"]->setVisible(isOAuth);
        for (const auto &[key, value, type] : signInTexts) {
            const bool isDiscovered =
                !auth.issuer.isEmpty() && (value == &AuthSettings::authorizeUrl || value == &AuthSettings::tokenUrl);
            rows[QString(key).section('.', 1)]->setVisible(
                (auth.type == type && !isDiscovered) ||
                (!(auth.*value).isEmpty() && draft.scenario().chosen.contains(key)));
        }
    });
    return box;
}

QWidget *makeNeedsEditor(Draft &draft, const OpenWorkspace &workspace)
{
    auto *button = new QPushButton;
    name(button, "needs", setting("needs").label);
    button->setToolTip(plainTooltip(setting("needs").help));
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *menu = new QMenu(button);
    button->setMenu(menu);
    const auto toggle = [&draft](const QString &path) {
        QStringList needs = draft.scenario().needs;
        if (!path.isEmpty() && needs.removeAll(path) == 0)
            needs << path;
        draft.setValue("needs", QJsonArray::fromStringList(needs));
    };
    const auto titleOf = [&workspace](const QString &path) {
        const auto file = std::ranges::find(workspace.files(), path, &OpenWorkspace::File::path);
        return withoutMnemonics(file == workspace.files().end() ? QFileInfo(path).fileName() : file->name);
    };
    QObject::connect(menu, &QMenu::aboutToShow, menu, [=, &draft, &workspace] {
        menu->clear();
        QStringList paths = draft.scenario().needs;
        std::ranges::transform(workspace.files(), std::back_inserter(paths), &OpenWorkspace::File::path);
        paths.removeDuplicates();
        for (const QString &path : paths) {
            QAction *action = menu->addAction(titleOf(path), menu, [=] { toggle(path); });
            action->setCheckable(true);
            action->setChecked(draft.scenario().needs.contains(path));
        }
        menu->addAction(Tr::tr("Another file…"), menu,
                        [=] { toggle(QFileDialog::getOpenFileName(button, setting("needs").label, {}, "*.toml")); });
    });
    QObject::connect(&draft, &Draft::changed, button, [=, &draft] {
        QStringList titles;
        std::ranges::transform(draft.scenario().needs, std::back_inserter(titles), titleOf);
        button->setText(titles.isEmpty() ? Tr::tr("Log in first: none")
                                         : Tr::tr("Log in first: %1").arg(titles.join(", ")));
    });
    return button;
}

QPlainTextEdit *makeTextEditor(Draft &draft, const Setting &setting)
{
    auto *edit = new QPlainTextEdit;
    name(edit, setting.key, setting.label);
    edit->setTabChangesFocus(true);
    edit->setPlaceholderText(setting.help);
    QObject::connect(
        edit->document(), &QTextDocument::contentsChange, edit, [edit, &draft, &setting](int, int removed, int added) {
            // toPlainText() would turn no-break spaces into plain ones.
            const QString text = edit->document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
            if ((removed == 0 && added == 0) || edit->signalsBlocked() || edit->isHidden())
                return;
            static const QRegularExpression line(R"([^\n]*\S[^\n]*)");
            QJsonArray lines;
            for (const auto &match : line.globalMatch(setting.kind == SettingKind::LongText ? QString() : text))
                lines.append(match.captured());
            if (setting.kind == SettingKind::LongText
                    ? text != setting.text(draft.scenario()).replace("\r\n", "\n")
                    : QJsonValue(lines) != setting.read(draft.scenario()) || !draft.problemWith(setting.key).isEmpty())
                draft.setValue(setting.key, setting.kind == SettingKind::LongText ? QJsonValue(text) : lines);
        });
    QObject::connect(&draft, &Draft::replaced, edit, [edit, &draft, &setting] {
        const QSignalBlocker quiet(edit);
        const QJsonValue value = setting.read(draft.scenario());
        edit->setPlainText(value.isArray() ? value.toVariant().toStringList().join('\n') : value.toString());
    });
    return edit;
}

} // namespace stallscope
