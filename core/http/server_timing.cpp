#include "core/http/server_timing.h"

#include <QRegularExpression>

namespace stallscope {

std::vector<ServerTiming> parseServerTiming(const QByteArray &value)
{
    static const QRegularExpression metric(R"((?:"(?:[^"\\]|\\.)*+"|[^,])++)");
    static const QRegularExpression parameter(R"re(;\s*(\w+)\s*=\s*(?:"((?:[^"\\]|\\.)*+)"|([^;\s]*)))re");
    std::vector<ServerTiming> timings;
    for (const auto &match : metric.globalMatch(QString::fromUtf8(value.left(4 * kibibyte)))) {
        const QString text = match.captured();
        QString name = text.section(';', 0, 0).trimmed();
        std::optional<double> milliseconds;
        for (const auto &each : parameter.globalMatch(text)) {
            const QString given = each.captured(2) + each.captured(3);
            if (each.captured(1).toLower() == "dur" && !milliseconds)
                milliseconds = given.toDouble();
            else if (each.captured(1).toLower() == "desc" && !given.isEmpty())
                name += " (" + given + ')';
        }
        if (milliseconds > 0 && milliseconds < 1e9 && timings.size() < 20)
            timings.push_back({name.left(60), fromMilliseconds(*milliseconds)});
    }
    return timings;
}

} // namespace stallscope
