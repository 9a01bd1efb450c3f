#include "core/scenario/codecs.h"

namespace stallscope {
namespace {

constexpr auto asJson = [](const auto &value) { return QJsonValue(value); };

struct StatusRange {
    int first;
    int last;
};

Result<StatusRange> parseStatusRange(const QString &text)
{
    const auto first = parseWhole(text.section("..", 0, 0), 400, 599);
    const auto last = text.contains("..") ? parseWhole(text.section("..", 1), 400, 599) : first;
    if (!first || !last || *first > *last)
        return Problem{
            Tr::tr("\"%1\" is neither a status from 400 to 599 nor a rising range such as \"502..599\"").arg(text)};
    return StatusRange{*first, *last};
}

/// Only a stretch too long to read becomes a range, so usual lists stay numbers for the programs that read them.
QJsonValue encodeStatuses(const std::vector<int> &statuses)
{
    constexpr int shortestRange = 20;
    QJsonArray items;
    for (auto first = statuses.begin(); first != statuses.end();) {
        auto end = first + 1;
        while (end != statuses.end() && *end == *(end - 1) + 1)
            ++end;
        if (end - first >= shortestRange)
            items.append(QString("%1..%2").arg(*first).arg(*(end - 1)));
        else
            std::copy(first, end, std::back_inserter(items));
        first = end;
    }
    return items;
}

} // namespace

Result<QString> scalarText(const QJsonValue &value)
{
    if (!value.isString() && !value.isDouble() && !value.isBool())
        return Problem{Tr::tr("this must be a single value, not a list or a table")};
    return value.toVariant().toString();
}

Codec<bool> flagCodec()
{
    const auto parse = [](const QString &text) -> Result<bool> {
        const QString word = text.trimmed().toLower();
        if (word != "true" && word != "false")
            return Problem{Tr::tr("\"%1\" is neither true nor false").arg(text)};
        return word == "true";
    };
    return scalarCodec<bool>(SettingKind::Flag, "true, false", parse, asJson);
}

Codec<int> wholeCodec(int least, int most)
{
    return scalarCodec<int>(
        SettingKind::Quantity, Tr::tr("%1 to %2").arg(least).arg(most),
        [=](const QString &text) { return parseWhole(text, least, most); }, asJson);
}

Codec<std::vector<int>> statusesCodec()
{
    const auto ranges = listCodec<std::vector<StatusRange>>(
        SettingKind::List, scalarCodec<StatusRange>(SettingKind::Quantity, Tr::tr("400 to 599, or such as 502..599"),
                                                    parseStatusRange, nullptr));
    const auto decode = [ranges](const QJsonValue &value) -> Result<std::vector<int>> {
        const auto read = ranges.decode(value);
        if (!read)
            return read.error();
        std::vector<int> statuses;
        for (const StatusRange &range : *read) {
            for (int status = range.first; status <= range.last; ++status) {
                if (std::ranges::count(statuses, status) == 0)
                    statuses.push_back(status);
            }
        }
        return statuses;
    };
    return {ranges.kind, ranges.accepts, decode, encodeStatuses};
}

Codec<double> numberCodec(double least, double most)
{
    return scalarCodec<double>(
        SettingKind::Quantity, Tr::tr("a number, %1 to %2").arg(least).arg(most),
        [=](const QString &text) { return parseNumber(text, least, most); }, asJson);
}

Codec<Duration> durationCodec(Duration least, Duration most)
{
    const QString range = Tr::tr("%1 to %2").arg(durationSetting(least), durationSetting(most));
    const auto parse = [=](const QString &text) -> Result<Duration> {
        auto duration = parseDuration(text);
        if (duration && (*duration < least || *duration > most))
            return Problem{Tr::tr("%1 is outside the range %2").arg(text, range)};
        return duration;
    };
    return scalarCodec<Duration>(SettingKind::Quantity, range, parse, durationSetting);
}

Codec<qint64> sizeCodec()
{
    return scalarCodec<qint64>(SettingKind::Quantity, Tr::tr("a size"), parseSize, sizeSetting);
}

Codec<QString> textCodec(SettingKind kind)
{
    return {kind, kind == SettingKind::Path ? Tr::tr("a path") : Tr::tr("text"), scalarText, asJson};
}

Codec<QString> pathCodec()
{
    Codec<QString> codec = textCodec(SettingKind::Path);
    codec.mapPath = [](const QString &path, const PathMap &map) { return map(path); };
    return codec;
}

Codec<QString> tokenCodec(bool mayBeEmpty)
{
    const auto parse = [mayBeEmpty](const QString &text) -> Result<QString> {
        if (!isToken(text.trimmed().toUtf8()) && !(mayBeEmpty && text.isEmpty()))
            return Problem{Tr::tr("\"%1\" is not a name that HTTP allows: use letters, digits and hyphens").arg(text)};
        return text.trimmed();
    };
    return scalarCodec<QString>(SettingKind::Text, Tr::tr("a name"), parse, asJson);
}

} // namespace stallscope
