#include "ui/composer/body_editor.h"

#include "core/http/http_request.h"
#include "core/report/indented_json.h"
#include "core/scenario/json_body.h"
#include "ui/common/theme.h"
#include "ui/composer/field_encoding.h"
#include "ui/composer/json_highlighter.h"
#include "ui/composer/pair_table.h"
#include "ui/composer/request_fields.h"
#include "ui/composer/variable_help.h"
#include "ui/settings/setting_row.h"

#include <QComboBox>
#include <QFileDialog>
#include <QJsonArray>

namespace stallscope {

namespace {

QStringList encodedPairs(const QList<PairTable::Row> &rows, bool areOn)
{
    QStringList pairs;
    for (const PairTable::Row &row : rows) {
        if (row.isOn == areOn)
            pairs << encodedField(row.name) + '=' + encodedField(row.value);
    }
    return pairs.replaceInStrings("%20", "+");
}

QString formText(const QList<PairTable::Row> &rows)
{
    return encodedPairs(rows, true).join('&');
}

} // namespace

BodyEditor::BodyEditor(Draft &draft)
    : m_draft(draft), m_kind(new QComboBox), m_text(makeTextEditor(draft, setting("request.body"))),
      m_form(new PairTable(draft, "bodyForm", tr("Form"), PairTable::Switches::Yes)),
      m_parts(new PairTable(draft, "request.form", tr("Multipart form"), PairTable::Switches::Yes)),
      m_addFile(makeQuietButton("addFile", tr("Add a file…"))),
      m_file(new SettingRow(draft, setting("request.body_file"))), m_problem((new Label({}, Tone::Bad))->wrapped())
{
    name(m_kind, "bodyKind", tr("Kind of body"));
    m_kind->addItems({tr("JSON or text"), tr("Form"), tr("Multipart form"), tr("File")});
    ignoreWheel(m_kind);
    m_problem->setObjectName("request.body.problem");
    m_text->setFont(fixedFont());
    m_text->setPlaceholderText(tr("No body"));
    auto *highlighter = new JsonHighlighter(m_text, &draft);
    new VariableHelp(m_text, draft);
    m_text->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_format = makeQuietButton("formatBody", tr("Format JSON"));
    auto *top = new QHBoxLayout;
    top->addWidget(m_kind, 1);
    top->addWidget(m_format);
    QVBoxLayout *column = makeColumn(this, {m_text, m_form, m_parts, m_addFile, m_file, m_problem});
    column->setSpacing(3);
    column->insertLayout(0, top);
    column->setStretchFactor(m_text, 1000);
    column->addStretch(1);
    connect(m_format, &QToolButton::clicked, this, [this] {
        // Through the cursor, so that it can be undone.
        const QString formatted = indentedJson(m_text->toPlainText());
        m_text->selectAll();
        m_text->insertPlainText(formatted);
        m_text->moveCursor(QTextCursor::Start);
    });

    connect(m_kind, &QComboBox::activated, this, [this] {
        if (m_kind->currentIndex() == Multipart && m_parts->rows().isEmpty())
            m_parts->setRows(m_form->rows());
        showKind();
        store();
    });
    for (const PairTable *table : {m_form, m_parts})
        connect(table, &PairTable::edited, this, &BodyEditor::store);
    connect(m_addFile, &QToolButton::clicked, this, &BodyEditor::addFile);
    connect(&draft, &Draft::replaced, this, &BodyEditor::load);
    connect(&draft, &Draft::changed, this, [this, highlighter, known = QStringList()]() mutable {
        showProblem();
        m_format->setEnabled(looksLikeJson(m_draft.scenario().request.body.toUtf8()) && m_problem->text().isEmpty());
        m_text->setMinimumHeight((std::clamp(m_text->blockCount(), 3, 24) + 1) * m_text->fontMetrics().lineSpacing() +
                                 12);
        if (const QStringList names = m_draft.variables().keys(); std::exchange(known, names) != names)
            QMetaObject::invokeMethod(highlighter, &QSyntaxHighlighter::rehighlight, Qt::QueuedConnection);
    });
}

void BodyEditor::load()
{
    const RequestSettings &request = m_draft.scenario().request;
    QList<PairTable::Row> fields;
    const QStringList used = request.body.size() < 20'000 ? request.body.split('&', Qt::SkipEmptyParts) : QStringList();
    for (const QString &pair : used + request.unusedFields) {
        const auto [name, value] = decodedPair(pair);
        fields.append({name, value, fields.size() < used.size()});
    }
    // Only a form that would be written just so again, so that looking at it changes nothing.
    const bool isForm = !fields.isEmpty() && formText(fields) == request.body;
    m_form->setRows(isForm ? fields : fields.mid(used.size()));
    QList<PairTable::Row> parts;
    for (const QString &line : request.form)
        parts << PairTable::Row::of(line, '=');
    m_parts->setRows(parts);
    m_kind->setCurrentIndex(!parts.isEmpty() ? Multipart : !request.bodyFile.isEmpty() ? File : isForm ? Form : Text);
    showKind();
}

void BodyEditor::showKind()
{
    for (const auto &[kind, editor] : std::initializer_list<std::pair<Kind, QWidget *>>{{Text, m_text},
                                                                                        {Text, m_format},
                                                                                        {Form, m_form},
                                                                                        {Multipart, m_parts},
                                                                                        {Multipart, m_addFile},
                                                                                        {File, m_file}})
        editor->setVisible(m_kind->currentIndex() == kind);
}

void BodyEditor::store()
{
    const int kind = m_kind->currentIndex();
    QJsonArray parts;
    for (const PairTable::Row &row : kind == Multipart ? m_parts->rows() : QList<PairTable::Row>())
        parts.append(row.line("="));
    m_draft.setValue("request.form", parts);
    m_draft.setValue("request.unused_fields",
                     QJsonArray::fromStringList(kind == Form ? encodedPairs(m_form->rows(), false) : QStringList()));
    m_draft.setValue("request.body_file", kind == File ? m_file->findChild<QLineEdit *>()->text() : QString());
    m_draft.setValue("request.body", kind == Text   ? m_text->toPlainText()
                                     : kind == Form ? formText(m_form->rows())
                                                    : QString());
    if (kind == Form) {
        const QSignalBlocker quiet(m_text);
        m_text->setPlainText(m_draft.scenario().request.body.isEmpty() ? m_text->toPlainText()
                                                                       : m_draft.scenario().request.body);
    }
}

void BodyEditor::addFile()
{
    const QString path = QFileDialog::getOpenFileName(this, m_addFile->text());
    if (path.isEmpty())
        return;
    m_parts->setRows(m_parts->rows() << PairTable::Row{"file", '@' + path});
    store();
}

void BodyEditor::showProblem()
{
    const auto mistake = findJsonMistake(m_draft.whole());
    m_problem->showText(mistake ? mistake->message : QString());
    QList<QTextEdit::ExtraSelection> marks;
    if (mistake) {
        // The editor counts a line's end as one character.
        const qsizetype position =
            mistake->position - m_draft.scenario().request.body.left(mistake->position).count("\r\n");
        QTextEdit::ExtraSelection &mark = marks.emplace_back();
        mark.cursor = QTextCursor(m_text->document());
        mark.cursor.setPosition(
            static_cast<int>(std::min<qsizetype>(position, m_text->document()->characterCount() - 1)));
        mark.cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        mark.format.setBackground(toneColour(Tone::Bad, palette()));
        mark.format.setForeground(palette().base());
    }
    m_text->setExtraSelections(marks);
}

} // namespace stallscope
