#pragma once

#include "core/base/names.h"
#include "core/base/units.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QVarLengthArray>

#include <span>
#include <string_view>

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
    void operator()(std::string_view name, const T &value)
    {
        if (!endsWith('{'))
            m_text += ',';
        m_text += '"';
        m_text += name;
        m_text += "\":";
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
            value ? write(*value) : m_text += "null";
        } else if constexpr (JsonSequence<T>) {
            m_text += '[';
            for (const auto &item : value) {
                if (!endsWith('['))
                    m_text += ',';
                write(item);
            }
            m_text += ']';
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
            m_text += value ? std::string_view("true") : "false";
        } else if constexpr (std::integral<T>) {
            writeWhole(value);
        } else if constexpr (std::invocable<T>) {
            // An object whose fields the function writes.
            m_text += '{';
            flush();
            value();
            m_text += '}';
        } else {
            m_text += '{';
            // describe() takes a mutable record for the reader's sake; the writer only looks.
            ++m_depth;
            describe(*this, const_cast<T &>(value));
            --m_depth;
            m_text += '}';
        }
        flush();
    }

    template <typename T>
    static QJsonValue toJson(const T &value)
    {
        QByteArray text = "[";
        JsonWriter(text).write(value);
        return QJsonDocument::fromJson(text + ']')[0];
    }

private:
    /// Appending a few bytes to a QByteArray or a std::string is a call, and takes several times as long.
    class Buffer {
    public:
        void operator+=(char byte) { *extend(1) = byte; }
        void operator+=(std::string_view bytes) { std::ranges::copy(bytes, extend(bytes.size())); }
        std::span<char> bytes() { return {m_room.data(), m_size}; }
        void clear() { m_size = 0; }

    private:
        char *extend(std::size_t count)
        {
            m_size += count;
            if (std::cmp_greater(m_size, m_room.size())) [[unlikely]]
                m_room.resize(2 * static_cast<qsizetype>(m_size));
            return m_room.data() + m_size - count;
        }

        QVarLengthArray<char, 2048> m_room = QVarLengthArray<char, 2048>(2048);
        std::size_t m_size = 0;
    };

    void writeText(QByteArrayView text);
    void writeWhole(qint64 number);
    void writeMilliseconds(Duration time);

    bool endsWith(char last) { return m_text.bytes().empty() ? m_out.endsWith(last) : m_text.bytes().back() == last; }
    void flush()
    {
        if (m_depth > 0)
            return;
        m_out.append(m_text.bytes().data(), std::ssize(m_text.bytes()));
        m_text.clear();
    }

    QByteArray &m_out;
    Buffer m_text; ///< The record so far.
    int m_depth = 0;
};

} // namespace stallscope
