#include "core/trace/encoded_secret_finder.h"

#include <QString>

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

namespace stallscope {
namespace {

using Place = EncodedSecretFinder::Place;

/// Text with one layer of encoding undone, and where each of its bytes stood.
struct Decoded {
    void append(QByteArrayView decoded, qsizetype begin, qsizetype end)
    {
        bytes.append(decoded);
        places.resize(bytes.size(), {static_cast<int>(begin), static_cast<int>(end)});
    }

    QByteArray bytes;
    std::vector<Place> places;
};

struct Escape {
    QByteArray meaning;
    qsizetype length = 0;
};

std::optional<char32_t> codeIn(QByteArrayView text, qsizetype from, qsizetype digits, int base)
{
    if (digits < 1 || from + digits > text.size())
        return std::nullopt;
    quint32 code = 0;
    const auto [end, error] = std::from_chars(text.data() + from, text.data() + from + digits, code, base);
    return error == std::errc() && end == text.data() + from + digits ? std::optional(code) : std::nullopt;
}

QByteArray utf8Of(char32_t code)
{
    return QString::fromUcs4(&code, 1).toUtf8();
}

std::optional<Escape> backslashEscape(QByteArrayView text)
{
    if (const auto code = text.startsWith("\\u") ? codeIn(text, 2, 4, 16) : std::nullopt) {
        const auto low = QChar::isHighSurrogate(*code) ? codeIn(text, 8, 4, 16) : std::nullopt;
        return low ? Escape{utf8Of(QChar::surrogateToUcs4(*code, *low)), 12} : Escape{utf8Of(*code), 6};
    }
    if (const auto code = text.startsWith("\\x") ? codeIn(text, 2, 2, 16) : std::nullopt)
        return Escape{QByteArray(1, static_cast<char>(*code)), 4};
    const qsizetype index = text.size() > 1 ? QByteArrayView("nrt/\\\"'").indexOf(text[1]) : -1;
    return index < 0 ? std::nullopt : std::optional(Escape{QByteArray(1, "\n\r\t/\\\"'"[index]), 2});
}

std::optional<Escape> htmlEscape(QByteArrayView text)
{
    const qsizetype end = text.first(std::min<qsizetype>(text.size(), 12)).indexOf(';');
    if (end < 3)
        return std::nullopt;
    const bool hex = text[2] == 'x' || text[2] == 'X';
    if (const auto code = text[1] == '#' ? codeIn(text, hex ? 3 : 2, end - (hex ? 3 : 2), hex ? 16 : 10) : std::nullopt)
        return Escape{utf8Of(*code), end + 1};
    constexpr std::array names{"amp", "lt",    "gt",    "quot",   "apos", "sol",    "plus",  "equals",
                               "num", "colon", "comma", "period", "excl", "commat", "lowbar"};
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (text.sliced(1, end - 1) == names.at(i))
            return Escape{QByteArray(1, "&<>\"'/+=#:,.!@_"[i]), end + 1};
    }
    return std::nullopt;
}

std::optional<Escape> escapeAtStart(QByteArrayView text)
{
    if (text[0] != '%')
        return text[0] == '\\' ? backslashEscape(text) : htmlEscape(text);
    const auto code = codeIn(text, 1, 2, 16);
    return code ? std::optional(Escape{QByteArray(1, static_cast<char>(*code)), 3}) : std::nullopt;
}

/// Undoes the escapes that start with one of `starts`. Nothing if there is none.
std::optional<Decoded> unescaped(QByteArrayView text, QByteArrayView starts)
{
    Decoded decoded;
    qsizetype copied = 0;
    const auto copyUpTo = [&](qsizetype end) {
        decoded.bytes.append(text.sliced(copied, end - copied));
        for (; copied < end; ++copied)
            decoded.places.push_back({static_cast<int>(copied), static_cast<int>(copied + 1)});
    };
    for (qsizetype at = 0; at < text.size(); ++at) {
        if ((text[at] != '%' && text[at] != '\\' && text[at] != '&') || !starts.contains(text[at]))
            continue;
        if (const auto escape = escapeAtStart(text.sliced(at))) {
            copyUpTo(at);
            copied = at + escape->length;
            decoded.append(escape->meaning, at, copied);
            at = copied - 1;
        }
    }
    if (copied == 0)
        return std::nullopt;
    copyUpTo(text.size());
    return decoded;
}

/// Base64, in either alphabet, or hex.
struct Alphabet {
    constexpr Alphabet(int digitBits, int digitsInGroup, std::initializer_list<std::string_view> spellings)
        : bits(digitBits), group(digitsInGroup)
    {
        values.fill(-1);
        for (const std::string_view digits : spellings) {
            for (std::size_t i = 0; i < digits.size(); ++i)
                values.at(digits[i]) = static_cast<qint8>(i);
        }
    }
    int valueOf(char digit) const { return values[static_cast<unsigned char>(digit)]; }

    int bits;
    int group; ///< The digits that make a whole number of bytes.
    std::array<qint8, 256> values{};
};

constexpr std::array alphabets{Alphabet(6, 4,
                                        {"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/",
                                         "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"}),
                               Alphabet(4, 2, {"0123456789abcdef", "0123456789ABCDEF"})};

/// The runs of digits that could hold `least` bytes. Long ones may be wrapped into lines.
std::vector<Place> runsOf(const Alphabet &alphabet, QByteArrayView text, qsizetype least)
{
    std::vector<Place> runs;
    for (int at = 0; at < text.size(); ++at) {
        const int begin = at;
        while (at < text.size() &&
               (alphabet.valueOf(text[at]) >= 0 || (at - begin >= 60 && (text[at] == '\r' || text[at] == '\n'))))
            ++at;
        if (qsizetype(at - begin) * alphabet.bits >= least * 8)
            runs.push_back({begin, at});
    }
    return runs;
}

/// A run may start with `skipped` characters that only look like digits.
Decoded unwrapped(const Alphabet &alphabet, QByteArrayView text, const std::vector<Place> &runs, int skipped)
{
    Decoded decoded;
    for (const Place &run : runs) {
        quint32 pending = 0;
        for (int at = run.begin + skipped, bits = 0; at < run.end; ++at) {
            const int value = alphabet.valueOf(text[at]);
            if (value < 0)
                continue;
            pending = pending << static_cast<unsigned>(alphabet.bits) | static_cast<unsigned>(value);
            if (bits += alphabet.bits; bits >= 8) {
                bits -= 8;
                decoded.bytes.append(static_cast<char>(pending >> static_cast<unsigned>(bits)));
                decoded.places.push_back({at - 1, at + 1});
            }
        }
    }
    return decoded;
}

} // namespace

void EncodedSecretFinder::add(const QByteArray &secret)
{
    if (secret.size() < shortest)
        return;
    if (const qsizetype known = m_secrets.indexOf(secret); known >= 0)
        return m_secrets.move(known, m_secrets.size() - 1);
    m_secrets << secret;
    m_shortest = m_secrets.size() == 1 ? secret.size() : std::min(m_shortest, secret.size());
    // A form writes a space as a plus, and a server reads a plus in a query as a space.
    add(QByteArray(secret).replace(' ', '+'));
    add(QByteArray(secret).replace('+', ' '));
    // Quoted-printable, and UTF-16 as .NET puts it into base64.
    if (secret.contains('='))
        m_secrets << QByteArray(secret).replace('=', "=3D");
    const QString text = QString::fromUtf8(secret);
    m_secrets << QByteArray(reinterpret_cast<const char *>(text.utf16()), 2 * text.size() - 1);
    // What looks like an escape in the secret itself is undone with the text's.
    for (const char *starts : {"%", "\\", "&"}) {
        if (const auto plainer = m_secrets.size() < 10'000 ? unescaped(secret, starts) : std::nullopt)
            add(plainer->bytes);
    }
}

void EncodedSecretFinder::add(const EncodedSecretFinder &other)
{
    if (!other.isEmpty())
        m_shortest = isEmpty() ? other.m_shortest : std::min(m_shortest, other.m_shortest);
    m_secrets += other.m_secrets;
}

std::vector<Place> EncodedSecretFinder::findPlain(const QByteArray &text, bool whole) const
{
    std::vector<Place> found;
    for (const QByteArray &secret : m_secrets) {
        for (qsizetype at = text.indexOf(secret); at >= 0; at = text.indexOf(secret, at + secret.size()))
            found.push_back({static_cast<int>(at), static_cast<int>(at + secret.size())});
        if (whole)
            continue;
        // The cut may also have left the start of an escape behind it.
        constexpr qsizetype longestEscape = 12;
        const QByteArray start = secret.left(shortest);
        for (qsizetype at = text.indexOf(start, std::max<qsizetype>(text.size() - secret.size() - longestEscape, 0));
             at >= 0; at = text.indexOf(start, at + 1)) {
            const auto *const differs =
                std::mismatch(text.begin() + at, text.end(), secret.begin(), secret.end()).first;
            if (differs == text.end() ||
                (text.end() - differs < longestEscape && QByteArrayView("%\\&").contains(*differs)))
                found.push_back({static_cast<int>(at), static_cast<int>(text.size())});
        }
    }
    return found;
}

std::vector<Place> EncodedSecretFinder::find(const QByteArray &text, bool whole, int escapesLeft,
                                             int wrappingsLeft) const
{
    const qsizetype least = whole ? m_shortest : shortest;
    if (isEmpty() || text.size() < least)
        return {};
    std::vector<Place> found = findPlain(text, whole);
    const auto lookInto = [&](const Decoded &inner, int escapes, int wrappings) {
        for (const Place &place : find(inner.bytes, whole, escapes, wrappings))
            found.push_back({inner.places[place.begin].begin, inner.places[place.end - 1].end});
    };
    if (const auto plainer = escapesLeft > 0 ? unescaped(text, "%\\&") : std::nullopt) {
        lookInto(*plainer, escapesLeft - 1, wrappingsLeft);
        return found;
    }
    if (wrappingsLeft == 0)
        return found;
    for (const Alphabet &alphabet : alphabets) {
        std::vector<Place> runs = runsOf(alphabet, text, least);
        std::erase_if(runs, [&](const Place &run) {
            return run.end < text.size() && qsizetype(run.end - run.begin) * alphabet.bits < m_shortest * 8;
        });
        for (int skipped = 0; skipped < alphabet.group && !runs.empty(); ++skipped)
            lookInto(unwrapped(alphabet, text, runs, skipped), 2, wrappingsLeft - 1);
    }
    return found;
}

QByteArray EncodedSecretFinder::replaced(const QByteArray &text, const QByteArray &mark, bool whole) const
{
    std::vector<Place> found = find(text, whole);
    if (found.empty())
        return text;
    std::ranges::sort(found, {}, &Place::begin);
    QByteArray clean;
    int copied = 0;
    for (const Place &place : found) {
        if (place.begin >= copied)
            clean.append(text.constData() + copied, place.begin - copied).append(mark);
        copied = std::max(copied, place.end);
    }
    return clean.append(text.mid(copied));
}

} // namespace stallscope
