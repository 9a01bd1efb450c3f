#pragma once

#include "core/net/tls_context.h"
#include "core/net/tls_details.h"

#include <span>

struct ssl_session_st;
struct ssl_st;
struct x509_store_ctx_st;

namespace stallscope {

/// The latest session with one server, with which a new connection can skip most of the handshake.
struct TlsTicket {
    std::shared_ptr<ssl_session_st> session;
};

/// One check that a server's certificate failed.
struct CertificateFault {
    int code = 0;           ///< OpenSSL's X509_V_ERR_.
    QByteArray certificate; ///< In DER.
};

/// Why a server was not trusted.
struct CertificateRejection {
    QList<CertificateFault> faults;
    QByteArray certificate; ///< The server's own, in DER.
};

/// One TLS conversation, in memory. Its owner moves the bytes to and from the socket.
class TlsSession {
public:
    struct ClientOptions {
        QString host;
        QList<QByteArray> protocols; ///< Offered by ALPN.
        bool showCertificate = false;
        std::shared_ptr<TlsTicket> ticket; ///< Used and kept up, if given.
        QByteArray excused;                ///< In DER: a certificate that is taken whatever its faults.
        bool excusesAll = false;           ///< Any is, and distrust() still tells.
    };
    enum class State { Waiting, Ready, Closed, Refused, Broken };
    struct Step {
        State state = State::Waiting; ///< Refused: one side would not accept the other's handshake.
        qint64 bytes = 0;
        QString error;
    };

    /// Once for each context that clients are to start from.
    static void prepareClients(const TlsContext &client);
    explicit TlsSession(const TlsContext &server);
    TlsSession(const TlsContext &client, const ClientOptions &options);

    void feed(QByteArrayView received);
    /// Moves what must be sent to the end of `out`.
    void takeOutput(QByteArray &out);

    bool isEstablished() const { return m_established; }
    bool holdsInput() const;
    Step handshake();
    Step read(std::span<char> buffer);
    /// What cannot be encrypted during a handshake, as when the server renegotiates, is held for a later write(),
    /// which may be of nothing. A problem means that the conversation is over.
    Status write(QByteArrayView plain);
    qint64 heldBytes() const { return m_held.size(); }
    void sayGoodbye();

    QByteArray negotiatedProtocol() const;
    /// Also after a failed handshake, as far as it got.
    TlsDetails details() const;
    /// A TLS 1.3 server may ask for it long after the handshake.
    bool hasSentCertificate() const;
    bool wasAskedForCertificate() const { return m_wasAskedForCertificate; }
    // These are in DER.
    QList<QByteArray> chainAsSent() const;
    /// The trusted certificate in which the server's chain ended. Empty if none did.
    QByteArray trustedRoot() const;
    const CertificateRejection &distrust() const { return m_distrust; }
    /// The first fault of distrust(), in words.
    QString verificationError() const;

private:
    bool verify(x509_store_ctx_st *store);
    Step stepAfter(int result);

    std::unique_ptr<ssl_st, void (*)(ssl_st *)> m_ssl;
    QString m_host;
    std::shared_ptr<TlsTicket> m_ticket;
    QByteArray m_excused;
    QByteArray m_held;
    CertificateRejection m_distrust;
    bool m_established = false;
    bool m_excusesAll = false;
    bool m_wasAskedForCertificate = false;
};

} // namespace stallscope
