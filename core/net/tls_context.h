#pragma once

#include "core/scenario/scenario.h"

#include <QHostAddress>

#include <memory>

struct ssl_ctx_st;

namespace stallscope {

/// What TLS sessions start from. Copies share it, on any thread.
class TlsContext {
public:
    /// Reads the files that `[tls]` names. `keyPassword` has its variables filled in.
    static Result<TlsContext> forClient(const Scenario &scenario, const QString &keyPassword);
    /// With a new, self-signed certificate for the loopback addresses and `address`.
    static Result<TlsContext> forServer(const QHostAddress &address);

    /// Takes some tens of milliseconds, so it is done before the run's clock starts.
    void trustSystem() const;
    void trustServer(const TlsContext &server) const;
    QByteArray certificatePem() const;

    ssl_ctx_st *native() const { return m_context.get(); }

private:
    explicit TlsContext(bool server);

    std::shared_ptr<ssl_ctx_st> m_context;
};

/// OpenSSL's reason for its first pending error; it clears the rest.
QString takeTlsError();

} // namespace stallscope
