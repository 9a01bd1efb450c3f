#pragma once

#include "core/base/step_words.h"
#include "core/base/tr.h"
#include "core/scenario/setting.h"

#include <QJsonArray>

// How each type of setting is read from, and written to, the values that files hold.
namespace stallscope {

template <typename T>
struct Codec {
    SettingKind kind;
    QString accepts;
    std::function<Result<T>(const QJsonValue &)> decode;
    std::function<QJsonValue(const T &)> encode;
    QStringList choices;
    decltype(Setting::mapPath) mapPath;
};

/// A string, number or boolean as text.
Result<QString> scalarText(const QJsonValue &value);

/// A codec for a single value that `parse` reads from text.
template <typename T, typename Parse, typename Encode>
Codec<T> scalarCodec(SettingKind kind, const QString &accepts, const Parse &parse, Encode encode)
{
    const auto decode = [parse](const QJsonValue &value) -> Result<T> {
        const auto text = scalarText(value);
        if (!text)
            return text.error();
        return parse(*text);
    };
    return {kind, accepts, decode, encode};
}

Codec<bool> flagCodec();
Codec<int> wholeCodec(int least, int most);
Codec<double> numberCodec(double least, double most);
Codec<Duration> durationCodec(Duration least, Duration most = 7 * 24h);
Codec<qint64> sizeCodec();
Codec<QString> textCodec(SettingKind kind = SettingKind::Text);
Codec<QString> pathCodec();
/// A method or header name.
Codec<QString> tokenCodec(bool mayBeEmpty);
/// A list of error statuses, in which `502..599` stands for all of those.
Codec<std::vector<int>> statusesCodec();

template <typename Enum>
Codec<Enum> choiceCodec()
{
    const QStringList names = allNames<Enum>();
    const auto parse = [names](const QString &text) -> Result<Enum> {
        if (const auto value = fromName<Enum>(text.trimmed()))
            return *value;
        return Problem{Tr::tr("\"%1\" is not one of: %2").arg(text, names.join(", "))};
    };
    auto codec = scalarCodec<Enum>(SettingKind::Choice, names.join(", "), parse, nameOf<Enum>);
    codec.choices = names;
    return codec;
}

/// Lets a setting be absent too, which files spell as `word`.
template <typename T>
Codec<std::optional<T>> optionalCodec(const Codec<T> &inner, const QString &word = "off")
{
    const auto decode = [inner, word](const QJsonValue &value) -> Result<std::optional<T>> {
        if (value.toString().trimmed().compare(word, Qt::CaseInsensitive) == 0)
            return std::optional<T>();
        const auto decoded = inner.decode(value);
        if (!decoded)
            return Problem{Tr::tr("%1 (or %2)").arg(decoded.error().message, word)};
        return std::optional<T>(*decoded);
    };
    const auto encode = [inner, word](const std::optional<T> &value) {
        return value ? inner.encode(*value) : QJsonValue(word);
    };
    return {inner.kind, Tr::tr("%1, or %2").arg(inner.accepts, word), decode, encode};
}

template <typename List>
Codec<List> listCodec(SettingKind kind, const Codec<typename List::value_type> &item, bool mayBeEmpty = true)
{
    const auto decode = [item, mayBeEmpty](const QJsonValue &value) -> Result<List> {
        if (!value.isArray())
            return Problem{Tr::tr("this must be a list in square brackets")};
        List list;
        for (const auto &element : value.toArray()) {
            const auto decoded = item.decode(element);
            if (!decoded)
                return decoded.error();
            list.push_back(*decoded);
        }
        if (list.empty() && !mayBeEmpty)
            return Problem{Tr::tr("the list may not be empty")};
        return list;
    };
    const auto encode = [item](const List &list) {
        QJsonArray array;
        for (const auto &element : list)
            array.append(item.encode(element));
        return QJsonValue(array);
    };
    return {kind, Tr::tr("a list: %1").arg(item.accepts), decode, encode, item.choices, item.mapPath};
}

} // namespace stallscope
