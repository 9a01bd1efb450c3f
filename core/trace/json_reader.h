#pragma once

#include "core/trace/json_writer.h"

#include <simdjson.h>

namespace stallscope {

/// Fills a record from a parsed JSON object. See json_writer.h.
class JsonReader {
public:
    static constexpr bool reads = true;
    using Element = simdjson::dom::element;

    explicit JsonReader(simdjson::dom::object object) : m_object(object) {}

    void reject(const QString &name) { m_badField = m_badField.value_or(name); }

    template <typename T>
    void operator()(const char *name, T &value)
    {
        if (!take(name, value) && !JsonOptional<T>)
            reject(name);
    }

    template <typename T>
    void extra(const char *name, T &value)
    {
        take(name, value);
    }

    /// Nothing if it went well; else the path, from this value down, of what is wrong.
    template <typename T>
    static std::optional<QString> fromJson(Element json, T &value)
    {
        if constexpr (JsonOptional<T>) {
            return json.is_null() ? std::nullopt : fromJson(json, value.emplace());
        } else if constexpr (JsonSequence<T>) {
            simdjson::dom::array items;
            if (json.get(items) != simdjson::SUCCESS)
                return "";
            value.reserve(items.size());
            for (const Element item : items) {
                if (const auto bad = fromJson(item, value.emplace_back()))
                    return QString("[%1]").arg(value.size() - 1) + *bad;
            }
            return std::nullopt;
        } else if constexpr (std::same_as<T, Duration>) {
            double milliseconds = 0;
            const bool sane = json.get(milliseconds) == simdjson::SUCCESS && milliseconds >= 0 && milliseconds < 1e12;
            value = fromMilliseconds(sane ? milliseconds : 0);
            return unless(sane);
        } else if constexpr (std::same_as<T, bool>) {
            return unless(json.get(value) == simdjson::SUCCESS);
        } else if constexpr (std::integral<T>) {
            std::uint64_t number = 0;
            const bool fits = json.get(number) == simdjson::SUCCESS && std::in_range<T>(number);
            value = fits ? static_cast<T>(number) : 0;
            return unless(fits);
        } else if constexpr (std::is_enum_v<T> || std::same_as<T, QDateTime> || std::same_as<T, QString> ||
                             std::convertible_to<T, QByteArrayView>) {
            std::string_view text;
            return unless(json.get(text) == simdjson::SUCCESS && fromText(text, value));
        } else {
            simdjson::dom::object object;
            if (json.get(object) != simdjson::SUCCESS)
                return "";
            JsonReader reader(object);
            describe(reader, value);
            return reader.m_badField ? std::optional('.' + *reader.m_badField) : std::nullopt;
        }
    }

private:
    template <typename T>
    bool take(const char *name, T &value)
    {
        Element json;
        if (m_object.at_key(name).get(json) != simdjson::SUCCESS)
            return false;
        if (const auto bad = fromJson(json, value))
            reject(name + *bad);
        return true;
    }

    /// A QByteArrayView lasts as long as the parsed document.
    template <typename T>
    static bool fromText(std::string_view text, T &value)
    {
        if constexpr (std::is_enum_v<T>) {
            const auto names = namesOf(T{});
            const auto found = std::ranges::find(names, text);
            value = found == names.end() ? T{} : static_cast<T>(found - names.begin());
            return found != names.end();
        } else if constexpr (std::same_as<T, QDateTime>) {
            value = QDateTime::fromString(QString::fromUtf8(QByteArrayView(text)), Qt::ISODateWithMs);
        } else if constexpr (std::same_as<T, QString>) {
            value = QString::fromUtf8(QByteArrayView(text));
        } else {
            const QByteArrayView bytes(text);
            value = T(bytes.data(), bytes.size());
        }
        return true;
    }

    static std::optional<QString> unless(bool fine) { return fine ? std::nullopt : std::optional<QString>(""); }

    simdjson::dom::object m_object;
    std::optional<QString> m_badField; ///< The path of the first that was missing or of the wrong type.
};

} // namespace stallscope
