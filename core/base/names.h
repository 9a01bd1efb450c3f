#pragma once

#include <QStringList>

#include <array>
#include <optional>

// An enum that appears in files has a `namesOf(Enum)` beside it, listing its names in declaration order.
// Those names are part of the file formats and are never translated.
namespace stallscope {

template <typename Enum>
QString nameOf(Enum value)
{
    return QString::fromLatin1(namesOf(Enum{}).at(static_cast<std::size_t>(value)));
}

template <typename Enum>
std::optional<Enum> fromName(QStringView name)
{
    const auto names = namesOf(Enum{});
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (name.compare(QLatin1String(names[i]), Qt::CaseInsensitive) == 0)
            return static_cast<Enum>(i);
    }
    return std::nullopt;
}

template <typename Enum>
QStringList allNames()
{
    const auto names = namesOf(Enum{});
    return QStringList(names.begin(), names.end());
}

template <typename Enum>
constexpr auto allValues()
{
    std::array<Enum, namesOf(Enum{}).size()> values{};
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = static_cast<Enum>(i);
    return values;
}

/// The candidate that the fewest edits turn `typed` into.
QString nearestName(const QString &typed, const QStringList &candidates);

} // namespace stallscope
