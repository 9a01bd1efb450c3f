#pragma once

#include <QString>

#include <utility>
#include <variant>

namespace stallscope {

/// Where a value was written. Both parts are empty for the command line and the window.
struct Source {
    QString file;
    int line = 0;
};

/// Why some input was refused.
struct Problem {
    QString message;
    QString key; ///< The setting at fault, if there is one.
    Source source;

    /// "file:line: key: message", less the parts that are unknown.
    QString text() const
    {
        QString place = source.file;
        if (source.line > 0 && !place.isEmpty())
            place += ':' + QString::number(source.line);
        return (place.isEmpty() ? QString() : place + ": ") + (key.isEmpty() ? QString() : key + ": ") + message;
    }
};

/// A value, or the reason why there is none.
template <typename T, typename Error = Problem>
class [[nodiscard]] Result {
public:
    Result(T value) : m_state(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : m_state(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    T &operator*() { return std::get<0>(m_state); }
    const T &operator*() const { return std::get<0>(m_state); }
    T *operator->() { return &std::get<0>(m_state); }
    const T *operator->() const { return &std::get<0>(m_state); }
    const Error &error() const { return std::get<1>(m_state); }

private:
    std::variant<T, Error> m_state;
};

struct Done {};
using Status = Result<Done>;

} // namespace stallscope
