#include "core/net/client_hello.h"

namespace stallscope {
namespace {

QByteArrayView takeBytes(QByteArrayView &bytes, qsizetype count)
{
    const QByteArrayView taken = bytes.first(std::min(count, bytes.size()));
    bytes = bytes.sliced(taken.size());
    return taken;
}

qsizetype takeNumber(QByteArrayView &bytes, int width)
{
    qsizetype number = 0;
    for (const char byte : takeBytes(bytes, width))
        number = number * 256 + static_cast<quint8>(byte);
    return number;
}

/// What follows a length that is `width` bytes wide.
QByteArrayView takeVector(QByteArrayView &bytes, int width)
{
    const qsizetype length = takeNumber(bytes, width);
    return takeBytes(bytes, length);
}

} // namespace

std::optional<ClientHello> readClientHello(QByteArrayView bytes)
{
    constexpr int serverNameExtension = 0;
    constexpr int alpnExtension = 16;
    if (bytes.size() < 5)
        return std::nullopt;
    takeBytes(bytes, 3);
    if (takeNumber(bytes, 2) > bytes.size())
        return std::nullopt;
    // The type, length, version and random; then the session, the ciphers and the compressions.
    takeBytes(bytes, 4 + 2 + 32);
    for (const int width : {1, 2, 1})
        takeVector(bytes, width);
    ClientHello hello;
    for (QByteArrayView extensions = takeVector(bytes, 2); !extensions.isEmpty();) {
        const qsizetype type = takeNumber(extensions, 2);
        QByteArrayView content = takeVector(extensions, 2);
        QByteArrayView list = takeVector(content, 2);
        if (type == serverNameExtension && takeNumber(list, 1) == 0)
            hello.serverName = takeVector(list, 2).toByteArray();
        while (type == alpnExtension && !list.isEmpty())
            hello.protocols << takeVector(list, 1).toByteArray();
    }
    return hello;
}

} // namespace stallscope
