#include "core/base/fresh_id.h"
#include "core/base/must_succeed.h"

#include <QUuid>

#include <sys/random.h>
#include <unistd.h>

#include <array>

namespace stallscope {

QByteArray freshId()
{
    // QUuid::createUuid() would ask the kernel each time, and Qt's system generator the processor, which is slower
    // still.
    constexpr std::size_t wordsOfOne = 4;
    thread_local std::array<quint32, 16 * wordsOfOne> random;
    thread_local std::size_t left = 0;
    if (left == 0) {
        mustSucceed(::getentropy(random.data(), sizeof random) == 0);
        left = random.size();
    }
    left -= wordsOfOne;
    QUuid id = QUuid::fromRfc4122({reinterpret_cast<const char *>(&random.at(left)), 16});
    id.data3 = (id.data3 & 0x0fffU) | 0x4000U;
    id.data4[0] = (id.data4[0] & 0x3fU) | 0x80U;
    return id.toByteArray(QUuid::WithoutBraces);
}

} // namespace stallscope
