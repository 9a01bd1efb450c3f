#include "core/import/shell_words.h"

#include "core/base/tr.h"
#include "core/scenario/template.h"

#include <QRegularExpression>

namespace stallscope {

namespace {

/// Stands on both sides of a variable's name. Unicode sets this code point aside for such uses.
constexpr QChar variableMark(0xfdd0);

QRegularExpressionMatch curlStart(const QString &text)
{
    // Our own export defines a function, and hands it the command.
    static const QRegularExpression start(
        R"(\A(?:\s|#[^\n]*\n|```\w*\s)*+(?:[$>%] +|PS [^\n>]*> *|[A-Z]:\\[^\n>]*> *)?)"
        R"((?<before>call\(\) \(\n(?:[^\n]*+\n){1,200}?\)\n+call +|(?:(?:export +)?\w+=(?:'[^']*'|"[^"]*"|[^\s;])*+[\s;\\]++)+|[^\n]{1,2000}?(?:[;|]|&&)\s*)??)"
        R"((?:sudo +|time +|& *)?(?:(?:/\w+)+/)?curl(?<exe>\.exe)?(?=\s|[\\^`]\r?\n))",
        QRegularExpression::CaseInsensitiveOption);
    return start.match(text);
}

QString restNote(const QString &rest)
{
    return Tr::tr("What follows the command is not run: %1 …").arg(rest.simplified().section(' ', 0, 1).left(30));
}

Problem openQuote()
{
    return {Tr::tr("the command has a quote that is never closed; was all of it copied?")};
}

/// bash, and PowerShell, which differs in its escape character and its variables.
class QuotedLexer {
public:
    QuotedLexer(const QString &text, bool powerShell)
        : m_text(text.toUtf8()), m_powerShell(powerShell), m_escape(powerShell ? '`' : '\\')
    {
    }

    Result<ShellWords> split()
    {
        while (!atEnd()) {
            const char c = m_text[m_at];
            if (c == m_escape && skipContinuation())
                continue;
            if (c == '#' && !m_word) {
                m_at = (m_text + '\n').indexOf('\n', m_at);
            } else if (c == '\n' && m_hereEnd) {
                endWord();
                readHereDocument();
                break;
            } else if (c == '<' && !m_powerShell && takeRedirection()) {
                continue;
            } else if (c == ' ' || c == '\t' || c == '\r' || take("\xc2\xa0") || (c == '\n' && optionFollows())) {
                endWord();
                m_at += c == '\xc2' ? 0 : 1;
            } else if (endsCommand(c)) {
                break;
            } else if (!readPiece()) {
                return openQuote();
            }
        }
        // The 2 of "2>&1" belongs to the redirection.
        if (m_word == "2" && !atEnd() && m_text[m_at] == '>')
            m_word.reset();
        endWord();
        QByteArray unread;
        if (const qsizetype lineEnd = m_text.indexOf('\n', m_at); m_hereEnd && lineEnd >= 0) {
            unread = m_text.mid(m_at, lineEnd - m_at);
            m_at = lineEnd;
            readHereDocument();
        }
        if (const QString rest = QString(unread + m_text.mid(m_at)).remove("```").trimmed();
            !rest.isEmpty() && rest != ";")
            m_result.leftOut << restNote(rest);
        return m_result;
    }

private:
    enum class Redirection { None, Word, Here, File };

    bool atEnd() const { return m_at >= m_text.size(); }
    QByteArray &word() { return m_word ? *m_word : m_word.emplace(); }

    bool take(QByteArrayView expected)
    {
        const bool found = QByteArrayView(m_text).sliced(m_at).startsWith(expected);
        m_at += found ? expected.size() : 0;
        return found;
    }

    QByteArray takeWhile(const QByteArray &allowed, qsizetype most)
    {
        const qsizetype from = m_at;
        while (!atEnd() && m_at - from < most && allowed.contains(m_text[m_at]))
            ++m_at;
        return m_text.mid(from, m_at - from);
    }

    bool optionFollows() const { return QByteArrayView(m_text).sliced(m_at).trimmed().startsWith('-'); }

    bool endsCommand(char c) const
    {
        // An unquoted & or ; in the middle of a URL, and a <PLACEHOLDER>, are meant as text.
        const bool joined = m_at + 1 < m_text.size() && m_text[m_at + 1] > ' ' && m_text[m_at + 1] != '&';
        return c == '\n' || c == '|' || ((c == '&' || c == ';') && !(m_word && joined)) ||
               (c == '<' && (!joined || m_text[m_at + 1] == '<')) || (c == '>' && !m_word.value_or("").contains('<'));
    }

    /// Web pages often leave spaces after the backslash, and a one-line field turns the line break into one.
    bool skipContinuation()
    {
        const qsizetype from = m_at++;
        const bool spaced = !takeWhile(" \t\r", m_text.size()).isEmpty();
        if (take("\n") || atEnd() || (spaced && !m_word))
            return true;
        m_at = from;
        return false;
    }

    /// `<<END`, `<<< WORD` or `< FILE`. The next word is what it takes.
    bool takeRedirection()
    {
        const QByteArrayView ahead = QByteArrayView(m_text).sliced(m_at);
        if (!ahead.startsWith("<<") && !ahead.startsWith("< "))
            return false;
        endWord();
        m_redirection = take("<<<") ? Redirection::Word : take("<<") ? Redirection::Here : Redirection::File;
        m_at += m_redirection == Redirection::File ? 1 : 0;
        m_hereDropsTabs = m_redirection == Redirection::Here && take("-");
        takeWhile(" \t", m_text.size());
        if (m_redirection == Redirection::Here) {
            m_hereIsLiteral = !atEnd() && QByteArrayView("'\"\\").contains(m_text[m_at]);
            m_hereEnd.emplace();
        }
        return true;
    }

    void readHereDocument()
    {
        const QByteArray end = *std::exchange(m_hereEnd, {});
        QByteArray text;
        while (take("\n") && !atEnd()) {
            takeWhile(m_hereDropsTabs ? "\t" : "", m_text.size());
            const qsizetype lineEnd = m_text.indexOf('\n', m_at);
            QByteArray line = m_text.mid(m_at, lineEnd < 0 ? -1 : lineEnd - m_at);
            m_at += line.size();
            line.chop(line.endsWith('\r') ? 1 : 0);
            if (line.trimmed() == end)
                break;
            text += line + '\n';
        }
        if (!m_hereIsLiteral) {
            QuotedLexer inner(QString::fromUtf8(text), false);
            text = inner.expandAll();
            m_result.leftOut += inner.m_result.leftOut;
        }
        m_result.input = QString::fromUtf8(text);
    }

    /// As between double quotes, but a quote is text.
    QByteArray expandAll()
    {
        while (!atEnd()) {
            if (take("\\\n") || readExpansion())
                continue;
            if (m_text[m_at] == '\\' && m_at + 1 < m_text.size() && QByteArrayView("$`\\").contains(m_text[m_at + 1]))
                ++m_at;
            word() += m_text[m_at++];
        }
        return word();
    }

    void endWord()
    {
        if (!m_word)
            return;
        if (!m_word->isValidUtf8())
            m_result.leftOut << Tr::tr(
                "An argument holds bytes that are not UTF-8, and they were replaced; send such a body from a file.");
        QString text = QString::fromUtf8(*std::exchange(m_word, {}));
        // Windows PowerShell passes a quote on to a program only if it has a backslash.
        if (m_powerShell && text.count("\\\"") == text.count('"'))
            text.replace("\\\"", "\"");
        switch (std::exchange(m_redirection, Redirection::None)) {
        case Redirection::None:
            return m_result.words.append(text);
        case Redirection::Word:
            return void(m_result.input = text + '\n');
        case Redirection::Here:
            return void(m_hereEnd = text.toUtf8());
        case Redirection::File:
            m_result.inputFile = text;
        }
    }

    bool readPiece()
    {
        word();
        if (take("'"))
            return readSingleQuoted();
        if (take("\""))
            return readDoubleQuoted();
        if (!m_powerShell && take("$'"))
            return readAnsiQuoted();
        if (m_text[m_at] == m_escape)
            ++m_at;
        else if (readExpansion())
            return true;
        word() += m_text[m_at++];
        return true;
    }

    bool readSingleQuoted()
    {
        while (!atEnd()) {
            if (m_powerShell && take("''"))
                word() += '\'';
            else if (take("'"))
                return true;
            else
                word() += m_text[m_at++];
        }
        return false;
    }

    bool readDoubleQuoted()
    {
        while (!atEnd()) {
            if (m_powerShell && take("\"\"")) {
                word() += '"';
            } else if (take("\"")) {
                return true;
            } else if (m_text[m_at] == m_escape && m_at + 1 < m_text.size()) {
                const char next = m_text[m_at + 1];
                m_at += 2;
                if (m_powerShell)
                    word() += QByteArray("nrt").contains(next) ? controlFor(next) : next;
                else if (QByteArray("$`\"\\").contains(next))
                    word() += next;
                else if (next != '\n' && (next != '\r' || !take("\n")))
                    word().append('\\').append(next);
            } else if (!readExpansion()) {
                word() += m_text[m_at++];
            }
        }
        return false;
    }

    static char controlFor(char letter)
    {
        const qsizetype index = QByteArray("abefnrtv").indexOf(letter);
        return index < 0 ? letter : "\a\b\x1b\f\n\r\t\v"[index];
    }

    bool readAnsiQuoted()
    {
        const QByteArray hex = "0123456789abcdefABCDEF";
        while (!atEnd()) {
            if (take("'"))
                return true;
            if (take("\\x")) {
                word() += static_cast<char>(takeWhile(hex, 2).toInt(nullptr, 16));
            } else if (take("\\u") || take("\\U")) {
                // Browsers write an emoji as its two UTF-16 halves.
                const char32_t code = takeWhile(hex, m_text[m_at - 1] == 'u' ? 4 : 8).toUInt(nullptr, 16);
                const char32_t whole = QChar::isHighSurrogate(code) && take("\\u")
                                           ? QChar::surrogateToUcs4(code, takeWhile(hex, 4).toUShort(nullptr, 16))
                                           : code;
                word() += QString::fromUcs4(&whole, 1).remove(variableMark).toUtf8();
            } else if (!take("\\")) {
                word() += m_text[m_at++];
            } else if (const QByteArray octal = takeWhile("01234567", 3); !octal.isEmpty()) {
                word() += static_cast<char>(octal.toInt(nullptr, 8));
            } else if (!atEnd()) {
                const char next = m_text[m_at++];
                word() += QByteArray("abefnrtv\\'\"?").contains(next) ? QByteArray(1, controlFor(next))
                                                                      : QByteArray("\\") + next;
            }
        }
        return false;
    }

    bool readExpansion()
    {
        if (m_text[m_at] != '$' && m_text[m_at] != '`')
            return false;
        static const QRegularExpression variable(R"(\A\$(?|(?i:env:)?([A-Za-z_]\w*)|\{([A-Za-z_]\w*)\}))");
        static const QRegularExpression other(R"(\A(?:\$(\((?:[^()]++|(?1))*\))|`[^`]*`|\$\{[^}]*\}))");
        const QString ahead = QString::fromLatin1(m_text.mid(m_at, 500));
        if (const auto match = variable.match(ahead); match.hasMatch()) {
            word() += (variableMark + match.captured(1) + variableMark).toUtf8();
            m_at += match.capturedLength();
            return true;
        }
        const QByteArray whole = m_text.mid(m_at, other.match(ahead).capturedLength());
        if (!whole.isEmpty())
            m_result.leftOut << Tr::tr("%1 needs a shell, and is kept as plain text.")
                                    .arg(QString(whole).section(' ', 0, 0).left(30) +
                                         (whole.contains(' ') ? " …" : ""));
        word() += whole;
        m_at += whole.size();
        return !whole.isEmpty();
    }

    QByteArray m_text;
    bool m_powerShell;
    char m_escape;
    qsizetype m_at = 0;
    std::optional<QByteArray> m_word;
    Redirection m_redirection = Redirection::None;
    std::optional<QByteArray> m_hereEnd; ///< The last line of a here-document that starts on the next line.
    bool m_hereIsLiteral = false;
    bool m_hereDropsTabs = false;
    ShellWords m_result;
};

/// What cmd hands to the program: carets undone, and %NAME% as a mark.
QString afterCmd(QString text, QStringList &leftOut)
{
    // Two hex digits after the % are far more likely percent-encoding.
    static const QRegularExpression variable(R"((?<!\^)%(?![0-9A-Fa-f]{2}(?![A-Z_]{2}))([A-Za-z_]\w*)%)");
    text.replace("\r\n", "\n").replace(variable, variableMark + QString("\\1") + variableMark);
    QString line;
    bool quoted = false;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar next = i + 1 < text.size() ? text[i + 1] : ' ';
        // Older browsers put carets inside quotes too, where cmd would keep them.
        if (text[i] == '^' && (!quoted || next.unicode() > 127 || !next.isLetterOrNumber() || line.endsWith('%'))) {
            i += next == '\n' ? 2 : 1;
            line += text.mid(i, 1);
        } else if (!quoted && QStringView(u"\n|&>").contains(text[i])) {
            if (!text.mid(i).trimmed().isEmpty())
                leftOut << restNote(text.mid(i));
            break;
        } else {
            quoted = quoted != (text[i] == '"' && !line.endsWith('\\'));
            line += text[i];
        }
    }
    return line;
}

/// As Microsoft's C runtime splits a command line.
Result<ShellWords> splitForWindows(const QString &text)
{
    ShellWords result;
    const QString line = afterCmd(text, result.leftOut) + ' ';
    std::optional<QString> word;
    bool quoted = false;
    qsizetype backslashes = 0;
    for (qsizetype i = 0; i < line.size(); ++i) {
        if (line[i].isSpace() && !quoted) {
            if (word)
                result.words << *std::exchange(word, {});
        } else if (QString &own = word ? *word : word.emplace(); line[i] != '"') {
            own += line[i];
        } else {
            own.chop((backslashes + 1) / 2);
            const bool doubled = backslashes % 2 == 0 && quoted && line[i + 1] == '"';
            if (backslashes % 2 == 1 || doubled)
                own += '"';
            else
                quoted = !quoted;
            i += doubled ? 1 : 0;
        }
        backslashes = line[i] == '\\' ? backslashes + 1 : 0;
    }
    return quoted ? Result<ShellWords>(openQuote()) : result;
}

Result<ShellWords> splitArguments(const QString &rest, bool isExe)
{

    // Only what stands outside quotes tells the shell.
    static const QRegularExpression quotes(R"re((?<!\^)"(?:[^"\\]++|\\.)*+"|'[^']*+')re");
    static const QRegularExpression cmd(R"(\A[^']*?\s\^"|\s\^\r?\n)");
    static const QRegularExpression powerShell(R"(\s`[ \t]*\r?\n)");
    static const QRegularExpression windowsPath(R"([\s@=][A-Za-z]:\\)");
    static const QRegularExpression cmdVariable(R"((?<!%[0-9A-F]{2})%[A-Z_]{3}[A-Z_0-9]*%)");
    const QString bare = QString(rest).replace(quotes, "''");

    const bool singleQuotes = rest.contains(" '");
    if (bare.contains(powerShell) || (!bare.contains(cmd) && isExe && (singleQuotes || rest.contains("$env:"))))
        return QuotedLexer(rest, true).split();
    if (bare.contains(cmd) || ((isExe || bare.contains(windowsPath) || rest.contains(cmdVariable)) && !singleQuotes &&
                               !bare.contains(" \\\n")))
        return splitForWindows(rest);
    static const QRegularExpression doubledQuote(R"([^\s"\\]""[^\s"]| """\S)");
    if (rest.contains(doubledQuote) && !singleQuotes && !rest.contains(" \\\n") && !rest.contains("\"$") &&
        !rest.contains("<<")) {
        auto split = splitForWindows(rest);
        if (split)
            split->leftOut << Tr::tr("The command was read as Windows' cmd reads it, with \"\" for a quote. Bash would "
                                     "drop those quotes.");
        return split;
    }
    return QuotedLexer(rest, false).split();
}

} // namespace

bool looksLikeCurl(const QString &text)
{
    return curlStart(text).hasMatch();
}

Result<ShellWords> splitCurlCommand(const QString &text)
{
    const auto start = curlStart(text);
    if (!start.hasMatch())
        return Problem{Tr::tr("this is not a curl command")};
    QString rest = text.mid(start.capturedEnd()).remove(variableMark);
    if (!rest.contains('\n'))
        rest.replace('\r', '\n');
    auto split = splitArguments(rest, !start.captured("exe").isEmpty());
    if (!split)
        return split;
    // Only up to the first value, which may be a credential.
    if (const QString before = start.captured("before"); !before.isEmpty())
        split->leftOut
            << Tr::tr("What comes before the command is not run: %1 …")
                   .arg(before.section(QRegularExpression("[=\\s]"), 0, before.startsWith("export") ? 1 : 0).left(30));
    if (std::ranges::any_of(split->words,
                            [](const QString &word) { return word.startsWith(u'“') || word.startsWith(u'‘'); }))
        split->leftOut << Tr::tr("Curly quotes do not quote; replace them with straight ones, and paste again.");
    return split;
}

bool holdsVariable(const QString &word)
{
    return word.contains(variableMark);
}

QString mapWordText(const QString &word, const std::function<QString(const QString &)> &change)
{
    QStringList parts = word.split(variableMark);
    for (qsizetype i = 0; i < parts.size(); i += 2)
        parts[i] = change(parts[i]);
    return parts.join(variableMark);
}

QString wordAsTemplate(const QString &word)
{
    QString text;
    for (bool isName = false; const QString &part : word.split(variableMark))
        text += std::exchange(isName, !isName) ? "{{env." + part + "}}" : Template::literal(part);
    return text;
}

} // namespace stallscope
