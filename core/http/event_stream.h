#pragma once

#include "core/http/headers.h"

namespace stallscope {

/// One block of a text/event-stream.
struct StreamEvent {
    QByteArray type;
    QByteArray data;
    qsizetype end = 0;   ///< Where in the body it is whole.
    bool isPing = false; ///< It has only comments, or is named like a heartbeat.
};

bool isEventStream(const Headers &headers);
std::vector<StreamEvent> parseEventStream(const QByteArray &body);

} // namespace stallscope
