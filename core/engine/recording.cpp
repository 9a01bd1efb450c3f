#include "core/engine/recording.h"

#include "core/net/socket.h"

#include <QRandomGenerator>

namespace stallscope {

Recording::Recording(Scenario redacted, std::optional<quint32> seed)
{
    raiseDescriptorLimit();
    m_trace->version = STALLSCOPE_VERSION;
    m_trace->started = QDateTime::currentDateTimeUtc();
    m_trace->seed = seed.value_or(QRandomGenerator::global()->bounded(1'000'000));
    m_trace->scenario = std::move(redacted);
}

} // namespace stallscope
