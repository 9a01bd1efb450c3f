#include "ui/composer/json_highlighter.h"

#include "ui/common/theme.h"
#include "ui/composer/variable_help.h"

#include <QPlainTextEdit>
#include <QRegularExpression>

namespace stallscope {

JsonHighlighter::JsonHighlighter(QPlainTextEdit *edit, const Draft *draft)
    : QSyntaxHighlighter(edit->document()), m_edit(edit), m_draft(draft)
{
    edit->installEventFilter(this);
}

bool JsonHighlighter::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        rehighlight();
    return false;
}

void JsonHighlighter::highlightBlock(const QString &text)
{
    static const QRegularExpression token(R"(("(?:[^"\\]++|\\.)*+")(\s*:)?|-?\b\d[\d.eE+-]*|\b(?:true|false|null)\b)");
    static const QRegularExpression tag(R"(</?[\w:.-]+>?|\A[\w-]+(?=: ))");
    const QPalette &palette = m_edit->palette();
    // A minified megabyte on one line would stall every keystroke.
    const QString start = text.left(20'000);
    const QChar first = document()->characterAt(0);
    for (const auto &match : tag.globalMatch(first == '{' || first == '[' ? QString() : start))
        setFormat(match.capturedStart(), match.capturedLength(), reusedConnectionColour(palette));
    for (const auto &match : token.globalMatch(first == '{' || first == '[' ? start : QString())) {
        const bool isString = match.capturedLength(1) > 0;
        const QColor colour = match.capturedLength(2) > 0 ? reusedConnectionColour(palette)
                                                          : toneColour(isString ? Tone::Good : Tone::Warning, palette);
        setFormat(match.capturedStart(), match.capturedLength(isString ? 1 : 0), colour);
    }
    if (!m_draft)
        return;
    forEachVariable(start, *m_draft, [&](int from, int length, bool known) {
        QTextCharFormat mark;
        mark.setBackground(variableTint(known, palette));
        mark.setFontUnderline(!known);
        setFormat(from, length, mark);
    });
}

} // namespace stallscope
