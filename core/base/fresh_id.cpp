#include "core/base/fresh_id.h"

#include <QRandomGenerator>
#include <QUuid>

#include <array>

namespace stallscope {

QByteArray freshId()
{
    // QUuid::createUuid() would ask the kernel each time.
    constexpr std::size_t wordsOfOne = 4;
    thread_local std::array<quint32, 64 * wordsOfOne> random;
    thread_local std::size_t left = 0;
    if (left == 0)
        QRandomGenerator::system()->fillRange(random.data(), static_cast<qsizetype>(left = random.size()));
    left -= wordsOfOne;
    QUuid id = QUuid::fromRfc4122({reinterpret_cast<const char *>(&random.at(left)), 16});
    id.data3 = (id.data3 & 0x0fffU) | 0x4000U;
    id.data4[0] = (id.data4[0] & 0x3fU) | 0x80U;
    return id.toByteArray(QUuid::WithoutBraces);
}

} // namespace stallscope
