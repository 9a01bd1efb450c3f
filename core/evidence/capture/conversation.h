#pragma once

#include <QByteArrayView>

#include <memory>

namespace stallscope {

class CapturedConnection;

enum class Side { Client, Server };

/// Reads what the two sides of a captured connection say, in one protocol.
class Conversation {
public:
    virtual ~Conversation() = default;
    /// `lacking` bytes follow these on the wire, and are not in the capture.
    virtual void feed(Side side, QByteArrayView bytes, qint64 lacking) = 0;
};

bool looksLikeRequest(QByteArrayView start);
/// HTTP/1, or HTTP/2 if the client opens with its preface.
std::unique_ptr<Conversation> httpConversation(CapturedConnection &connection);

} // namespace stallscope
