#pragma once

#include "core/base/units.h"

namespace stallscope {

/// One metric of a Server-Timing header.
struct ServerTiming {
    QString name; ///< Its description, if it has one.
    Duration length{};
};

/// Those with a duration, twenty at most.
std::vector<ServerTiming> parseServerTiming(const QByteArray &value);

} // namespace stallscope
