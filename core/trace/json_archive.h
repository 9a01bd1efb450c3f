#pragma once

#include "core/base/names.h"
#include "core/base/units.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonObject>

#include <concepts>

// A record lists its fields once, in `describe(archive, record)`. JsonWriter and JsonReader both walk that
// list, so what is saved and what is opened cannot drift apart.
namespace stallscope {

template <typename T>
concept JsonOptional = requires(T value) {
    value.emplace();
    value.has_value();
};
template <typename T>
concept JsonSequence = requires(T value) {
    value.emplace_back();
    value.begin();
};

class JsonWriter {
public:
    static constexpr bool reads = false;

    template <typename T>
    void operator()(const char *name, const T &value)
    {
        m_object.insert(QLatin1String(name), toJson(value));
    }

    /// A field that is left out while it has its usual value, and that older files may lack.
    template <typename T>
    void extra(const char *name, const T &value)
    {
        if constexpr (JsonSequence<T>) {
            if (value.empty())
                return;
        } else if constexpr (JsonOptional<T>) {
            if (!value)
                return;
        } else if (value == T{}) {
            return;
        }
        (*this)(name, value);
    }

    template <typename T>
    static QJsonValue toJson(const T &value)
    {
        if constexpr (JsonOptional<T>) {
            return value ? toJson(*value) : QJsonValue();
        } else if constexpr (JsonSequence<T>) {
            QJsonArray array;
            for (const auto &item : value)
                array.append(toJson(item));
            return array;
        } else if constexpr (std::is_enum_v<T>) {
            return nameOf(value);
        } else if constexpr (std::same_as<T, Duration>) {
            return toMilliseconds(value);
        } else if constexpr (std::same_as<T, QDateTime>) {
            return value.toUTC().toString(Qt::ISODateWithMs);
        } else if constexpr (std::same_as<T, QByteArray>) {
            return QString::fromUtf8(value);
        } else if constexpr (std::same_as<T, quint32>) {
            return static_cast<qint64>(value);
        } else if constexpr (std::is_constructible_v<QJsonValue, T>) {
            return value;
        } else {
            JsonWriter writer;
            // describe() takes a mutable record for the reader's sake; the writer only looks.
            describe(writer, const_cast<T &>(value));
            return writer.m_object;
        }
    }

private:
    QJsonObject m_object;
};

class JsonReader {
public:
    static constexpr bool reads = true;

    explicit JsonReader(QJsonObject object) : m_object(std::move(object)) {}

    /// The path of the first field that was missing or of the wrong type.
    const std::optional<QString> &badField() const { return m_badField; }
    void reject(const QString &name) { m_badField = m_badField.value_or(name); }

    template <typename T>
    void operator()(const char *name, T &value)
    {
        if (const auto bad = fromJson(m_object.value(QLatin1String(name)), value))
            reject(name + *bad);
    }

    template <typename T>
    void extra(const char *name, T &value)
    {
        if (m_object.contains(QLatin1String(name)))
            (*this)(name, value);
    }

    /// Nothing if it went well; else the path, from this value down, of what is wrong.
    template <typename T>
    static std::optional<QString> fromJson(const QJsonValue &json, T &value)
    {
        if constexpr (JsonOptional<T>) {
            return json.isNull() || json.isUndefined() ? std::nullopt : fromJson(json, value.emplace());
        } else if constexpr (JsonSequence<T>) {
            for (const auto &item : json.toArray()) {
                if (const auto bad = fromJson(item, value.emplace_back()))
                    return QString("[%1]").arg(value.size() - 1) + *bad;
            }
            return unless(json.isArray());
        } else if constexpr (std::is_enum_v<T>) {
            const auto named = fromName<T>(json.toString());
            value = named.value_or(T{});
            return unless(named.has_value());
        } else if constexpr (std::same_as<T, Duration>) {
            const bool sane = json.toDouble(-1) >= 0 && json.toDouble() < 1e12;
            value = fromMilliseconds(sane ? json.toDouble() : 0);
            return unless(sane);
        } else if constexpr (std::same_as<T, QDateTime>) {
            value = QDateTime::fromString(json.toString(), Qt::ISODateWithMs);
            return unless(json.isString());
        } else if constexpr (std::same_as<T, QByteArray>) {
            value = json.toString().toUtf8();
            return unless(json.isString());
        } else if constexpr (std::same_as<T, QString>) {
            value = json.toString();
            return unless(json.isString());
        } else if constexpr (std::same_as<T, bool>) {
            value = json.toBool();
            return unless(json.isBool());
        } else if constexpr (std::integral<T>) {
            value = static_cast<T>(json.toInteger());
            return unless(json.toInteger(-1) >= 0 && std::in_range<T>(json.toInteger()));
        } else if constexpr (std::same_as<T, QJsonObject>) {
            value = json.toObject();
            return unless(json.isObject());
        } else {
            JsonReader reader(json.toObject());
            describe(reader, value);
            return json.isObject() && reader.m_badField ? '.' + *reader.m_badField : unless(json.isObject());
        }
    }

private:
    static std::optional<QString> unless(bool fine) { return fine ? std::nullopt : std::optional<QString>(""); }

    QJsonObject m_object;
    std::optional<QString> m_badField;
};

} // namespace stallscope
