#pragma once

#include "core/client/client_setup.h"

#include <QNetworkRequest>
#include <QSslConfiguration>

class QNetworkAccessManager;

namespace stallscope {

/// Turns what Qt's classes say of proxies and TLS into dial plans. Equal wishes get the same plan, and so share
/// connections.
class DialPlans {
public:
    struct DialOptions {
        std::optional<Proxy> proxy;
        Http2Mode http2 = Http2Mode::Auto;
        std::optional<QSslConfiguration> tls; ///< Absent for plain http.
        QString peerName;
        QByteArray excusedCertificate;
        bool operator==(const DialOptions &) const = default;
    };

    DialPlans(ClientSetup setup, const Scenario &settings);

    /// `manager` may be null.
    Result<DialOptions> wishOf(const QNetworkAccessManager *manager, const QNetworkRequest &request,
                               const HttpUrl &url) const;
    Result<std::shared_ptr<const DialPlan>> planFor(const DialOptions &wish);
    /// The settings' own TLS takes tens of milliseconds to learn the system's roots, so it does that when first asked.
    const TlsContext &ownTls();

private:
    Result<std::optional<Proxy>> proxyFor(const QNetworkAccessManager *manager, const HttpUrl &url) const;
    Result<TlsContext> tlsFor(const QSslConfiguration &configuration);

    ClientSetup m_setup;
    Http2Mode m_http2;
    bool m_namesProxy;
    bool m_knowsRoots = false;
    std::deque<std::pair<DialOptions, std::shared_ptr<const DialPlan>>> m_plans; ///< The latest first.
};

} // namespace stallscope
