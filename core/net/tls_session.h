#pragma once

#include "core/net/tls_context.h"
#include "core/trace/trace.h"

#include <span>

struct ssl_st;

namespace stallscope {

/// One TLS conversation, in memory. Its owner moves the bytes to and from the socket.
class TlsSession {
public:
    struct ClientOptions {
        QString host;
        QList<QByteArray> protocols; ///< Offered by ALPN.
        bool showCertificate = false;
    };
    enum class State { Waiting, Ready, Closed, Refused, Broken };
    struct Step {
        State state = State::Waiting; ///< Refused: one side would not accept the other's handshake.
        qint64 bytes = 0;
        QString error;
    };

    explicit TlsSession(const TlsContext &server);
    TlsSession(const TlsContext &client, const ClientOptions &options);

    void feed(QByteArrayView received);
    /// Moves what must be sent to the end of `out`.
    void takeOutput(QByteArray &out);

    bool isEstablished() const { return m_established; }
    Step handshake();
    Step read(std::span<char> buffer);
    void write(QByteArrayView plain);
    void sayGoodbye();

    QByteArray negotiatedProtocol() const;
    /// Also after a failed handshake, as far as it got.
    TlsDetails details() const;

private:
    Step stepAfter(int result);
    QString verificationError() const;

    std::unique_ptr<ssl_st, void (*)(ssl_st *)> m_ssl;
    QString m_host;
    bool m_established = false;
};

} // namespace stallscope
