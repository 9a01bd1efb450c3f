#pragma once

#include "core/evidence/capture/conversation.h"
#include "core/evidence/capture/record_cipher.h"

namespace stallscope {

/// Follows the TLS records of a captured connection. With keys it reads the HTTP inside, and without them it tells
/// turns of request and reply by the records' sizes and directions.
class CapturedTls : public Conversation {
public:
    CapturedTls(CapturedConnection &connection, const KeyLog &keys) : m_connection(connection), m_keys(keys) {}

    void feed(Side side, QByteArrayView bytes, qint64 lacking) override;

private:
    struct Direction {
        QByteArray buffer;
        qint64 skip = 0; ///< What is left of a record that the capture lacks a part of.
        bool isEncrypted = false;
        bool hasOpened = false;
        std::optional<RecordCipher> cipher;
    };

    void takeRecord(Side side, QByteArrayView record, qint64 length);
    void takeHello(Side side, QByteArrayView record);
    void endHandshake();
    bool decrypt(Side side, QByteArrayView record);
    void takeUnread(Side side, qint64 length);
    Direction &directionOf(Side side) { return m_directions.at(static_cast<std::size_t>(side)); }

    CapturedConnection &m_connection;
    const KeyLog &m_keys;
    TlsHellos m_hellos;
    std::array<Direction, 2> m_directions;
    std::unique_ptr<Conversation> m_inner;
    bool m_hasHandshakeEnded = false;
    bool m_hasLostRecords = false;
    int m_serverRecords = 0; ///< Since the handshake.
    qint64 m_firstServerRecord = 0;
};

} // namespace stallscope
