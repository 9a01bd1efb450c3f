#include "ui/composer/request_editor.h"

#include "core/scenario/json_body.h"
#include "ui/common/theme.h"
#include "ui/composer/json_highlighter.h"
#include "ui/composer/pair_table.h"
#include "ui/settings/setting_row.h"

#include <QGridLayout>
#include <QJsonArray>
#include <QPlainTextEdit>

namespace stallscope {

RequestEditor::RequestEditor(Draft &draft)
    : m_draft(draft), m_headers(new PairTable), m_variables(new PairTable), m_bodyProblem(new Label({}, Tone::Bad)),
      m_headerProblem(new Label({}, Tone::Bad)), m_variableProblem(new Label({}, Tone::Bad))
{
    name(m_headers, "request.headers", tr("Headers"));
    name(m_variables, "vars", tr("Variables"));
    m_headerProblem->setObjectName("request.headers.problem");
    m_variables->setColumnWidth(0, fontMetrics().averageCharWidth() * 16);
    m_bodyProblem->setObjectName("request.body.problem");
    m_body = makeTextEditor(setting("request.body"));
    m_body->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_body->setPlaceholderText(tr("JSON, a form or any text. {{name}}, {{env.NAME}} and {{call}} are filled in."));
    new JsonHighlighter(m_body);

    const auto title = [](const QString &text) { return (new Label(text))->emphasised(); };
    auto *left = new QVBoxLayout;
    left->addWidget(title(tr("Headers")));
    left->addWidget(m_headers, 2);
    left->addWidget(m_headerProblem->wrapped());
    left->addWidget(title(tr("Body")));
    left->addWidget(m_body, 3);
    left->addWidget(m_bodyProblem->wrapped());
    left->addWidget(new SettingRow(draft, setting("request.body_file")));
    auto *right = new QVBoxLayout;
    right->addWidget(title(tr("Variables")));
    right->addWidget(m_variables, 2);
    right->addWidget(m_variableProblem->wrapped());
    right->addWidget(title(tr("Notes")));
    right->addWidget(makeTextEditor(setting("notes")), 3);
    right->addWidget(new SettingRow(draft, setting("name")));
    auto *layout = new QHBoxLayout(this);
    layout->setSpacing(12);
    layout->addLayout(left, 2);
    layout->addLayout(right, 1);

    connect(m_headers, &PairTable::edited, this, &RequestEditor::storeHeaders);
    connect(m_variables, &PairTable::edited, this, [this] { m_draft.setVariables(m_variables->pairs()); });
    connect(&draft, &Draft::replaced, this, &RequestEditor::load);
    connect(&draft, &Draft::changed, this, &RequestEditor::showProblems);
}

QPlainTextEdit *RequestEditor::makeTextEditor(const Setting &setting)
{
    auto *edit = new QPlainTextEdit;
    name(edit, setting.key, setting.label);
    edit->setTabChangesFocus(true);
    connect(edit->document(), &QTextDocument::contentsChange, this,
            [this, edit, &setting](int, int removed, int added) {
                // toPlainText() would turn no-break spaces into plain ones.
                const QString text = edit->document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
                if ((removed > 0 || added > 0) && !edit->signalsBlocked() &&
                    text != setting.text(m_draft.scenario()).replace("\r\n", "\n"))
                    m_draft.setValue(setting.key, text);
            });
    connect(&m_draft, &Draft::replaced, this, [this, edit, &setting] {
        const QSignalBlocker quiet(edit);
        edit->setPlainText(setting.text(m_draft.scenario()));
    });
    return edit;
}

void RequestEditor::load()
{
    PairTable::Pairs headers;
    for (const QString &line : m_draft.scenario().request.headers)
        headers.append({line.section(':', 0, 0), line.section(':', 1).trimmed()});
    m_headers->setPairs(headers);
    PairTable::Pairs variables;
    for (const auto &[name, value] : m_draft.scenario().vars.asKeyValueRange())
        variables.append({name, value});
    m_variables->setPairs(variables);
}

void RequestEditor::storeHeaders()
{
    QJsonArray lines;
    for (const auto &[name, value] : m_headers->pairs()) {
        // A whole "Name: value" line may have been pasted into the first cell.
        lines.append((name.contains(':') || name.endsWith(';')) && value.isEmpty() ? name : name + ": " + value);
    }
    m_draft.setValue("request.headers", lines);
}

void RequestEditor::showProblems()
{
    QString problem;
    for (const QString &line : m_draft.scenario().request.headers) {
        if (const auto header = parseHeader(line); !header && !line.section(':', 0, 0).contains("{{"))
            problem = header.error().message;
    }
    m_headerProblem->showText(problem);
    m_variableProblem->showText(m_draft.problemWith("vars"));

    const auto mistake = findJsonMistake(m_draft.scenario());
    m_bodyProblem->showText(mistake ? mistake->message : QString());
    QList<QTextEdit::ExtraSelection> marks;
    if (mistake) {
        // The editor counts a line's end as one character.
        const qsizetype position =
            mistake->position - m_draft.scenario().request.body.left(mistake->position).count("\r\n");
        QTextEdit::ExtraSelection &mark = marks.emplace_back();
        mark.cursor = QTextCursor(m_body->document());
        mark.cursor.setPosition(std::min<int>(position, m_body->document()->characterCount() - 1));
        mark.cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        mark.format.setBackground(toneColour(Tone::Bad, palette()));
        mark.format.setForeground(palette().base());
    }
    m_body->setExtraSelections(marks);
}

} // namespace stallscope
