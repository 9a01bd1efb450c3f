#pragma once

#include "core/policy/client_policy.h"

#include <QHostAddress>

#include <memory>

struct ssl_ctx_st;

namespace stallscope {

/// What TLS sessions start from. Copies share it, on any thread.
class TlsContext {
public:
    /// Reads the files that the settings name. Their variables must have been filled in.
    static Result<TlsContext> forClient(const TlsSettings &settings);
    /// With a new, self-signed certificate for the loopback addresses and `address`.
    static Result<TlsContext> selfSigned(const QHostAddress &address);
    /// With no certificate yet.
    static TlsContext forServer() { return TlsContext(true); }

    /// Takes some tens of milliseconds, so it is done before the run's clock starts.
    void trustSystem() const;
    void trustServer(const TlsContext &server) const;
    // These take DER.
    void trust(const QByteArray &certificate) const;
    Status useCertificate(const QList<QByteArray> &chain, const QByteArray &key) const;
    void allowOnlyTls12() const;
    bool hasCertificate() const;
    QByteArray certificatePem() const;

    ssl_ctx_st *native() const { return m_context.get(); }

private:
    explicit TlsContext(bool server);

    std::shared_ptr<ssl_ctx_st> m_context;
};

/// OpenSSL's reason for its first pending error; it clears the rest.
QString takeTlsError();

} // namespace stallscope
