#pragma once

#include "core/base/names.h"
#include "core/base/units.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace stallscope {

// A record lists its fields once, in `describe(archive, record)`. JsonWriter and JsonReader both walk that
// list, so what is saved and what is opened cannot drift apart.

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

/// Appends JSON text. It builds no QJsonObject for each record, which a large run cannot afford.
class JsonWriter {
public:
    static constexpr bool reads = false;

    explicit JsonWriter(QByteArray &out) : m_out(out) {}

    template <typename T>
    void operator()(const char *name, const T &value)
    {
        m_out.append(m_out.endsWith('{') ? "\"" : ",\"").append(name).append("\":");
        write(value);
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
    void write(const T &value)
    {
        if constexpr (JsonOptional<T>) {
            value ? write(*value) : void(m_out.append("null"));
        } else if constexpr (JsonSequence<T>) {
            m_out.append('[');
            for (const auto &item : value) {
                if (!m_out.endsWith('['))
                    m_out.append(',');
                write(item);
            }
            m_out.append(']');
        } else if constexpr (std::is_enum_v<T>) {
            writeText(namesOf(T{}).at(static_cast<std::size_t>(value)));
        } else if constexpr (std::same_as<T, Duration>) {
            writeMilliseconds(value);
        } else if constexpr (std::same_as<T, QDateTime>) {
            write(value.toUTC().toString(Qt::ISODateWithMs));
        } else if constexpr (std::same_as<T, QString>) {
            writeText(value.toUtf8());
        } else if constexpr (std::convertible_to<T, QByteArrayView>) {
            writeText(value);
        } else if constexpr (std::same_as<T, bool>) {
            m_out.append(value ? "true" : "false");
        } else if constexpr (std::integral<T>) {
            writeWhole(value);
        } else if constexpr (std::invocable<T>) {
            // An object whose fields the function writes.
            m_out.append('{');
            value();
            m_out.append('}');
        } else {
            m_out.append('{');
            // describe() takes a mutable record for the reader's sake; the writer only looks.
            describe(*this, const_cast<T &>(value));
            m_out.append('}');
        }
    }

    template <typename T>
    static QJsonValue toJson(const T &value)
    {
        QByteArray text = "[";
        JsonWriter(text).write(value);
        return QJsonDocument::fromJson(text + ']')[0];
    }

private:
    void writeText(QByteArrayView text);
    void writeWhole(qint64 number);
    void writeMilliseconds(Duration time);

    QByteArray &m_out;
};

} // namespace stallscope
