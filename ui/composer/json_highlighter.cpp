#include "ui/composer/json_highlighter.h"

#include "ui/common/theme.h"

#include <QPlainTextEdit>
#include <QRegularExpression>

namespace stallscope {

JsonHighlighter::JsonHighlighter(QPlainTextEdit *edit) : QSyntaxHighlighter(edit->document()), m_edit(edit)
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
    static const QRegularExpression variable(R"(\{\{[^{}]+\}\})");
    const QPalette &palette = m_edit->palette();
    // A minified megabyte on one line would stall every keystroke.
    const QString start = text.left(20'000);
    for (const auto &match : token.globalMatch(start)) {
        const bool isString = match.capturedLength(1) > 0;
        const QColor colour = match.capturedLength(2) > 0 ? reusedConnectionColour(palette)
                                                          : toneColour(isString ? Tone::Good : Tone::Warning, palette);
        setFormat(match.capturedStart(), match.capturedLength(isString ? 1 : 0), colour);
    }
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    for (const auto &match : variable.globalMatch(start))
        setFormat(match.capturedStart(), match.capturedLength(), bold);
}

} // namespace stallscope
