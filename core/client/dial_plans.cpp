#include "core/client/dial_plans.h"

#include "core/base/tr.h"

#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QSslCipher>
#include <QSslEllipticCurve>
#include <QSslKey>
#include <QSslSocket>

namespace stallscope {

DialPlans::DialPlans(ClientSetup setup, const Scenario &settings)
    : m_setup(std::move(setup)), m_http2(settings.pool.http2),
      m_namesProxy(settings.chosen.contains("network.proxy") || !settings.network.unixSocket.isEmpty())
{
}

Result<std::optional<Proxy>> DialPlans::proxyFor(const QNetworkAccessManager *manager, const HttpUrl &url) const
{
    QNetworkProxy proxy = manager ? manager->proxy() : QNetworkProxy();
    QNetworkProxyFactory *factory = manager ? manager->proxyFactory() : nullptr;
    const bool isUnset = proxy.type() == QNetworkProxy::DefaultProxy;
    if (m_namesProxy || (isUnset && !factory && QNetworkProxyFactory::usesSystemConfiguration()))
        return m_setup.routes.proxyFor(url.origin());
    if (factory || isUnset) {
        const QNetworkProxyQuery query(QUrl::fromEncoded(url.text()));
        proxy = (factory ? factory->queryProxy(query) : QNetworkProxyFactory::proxyForQuery(query)).value(0);
    }
    if (proxy.type() == QNetworkProxy::NoProxy || proxy.type() == QNetworkProxy::DefaultProxy)
        return std::optional<Proxy>();
    if (proxy.type() == QNetworkProxy::FtpCachingProxy || !proxy.rawHeaderList().isEmpty())
        return Problem{Tr::tr("an FTP proxy, or a proxy with headers of its own, is not supported")};
    const bool looksUp = proxy.capabilities().testFlag(QNetworkProxy::HostNameLookupCapability);
    return std::optional(Proxy{proxy.type() != QNetworkProxy::Socks5Proxy ? Proxy::Kind::Http
                               : looksUp                                  ? Proxy::Kind::Socks5RemoteDns
                                                                          : Proxy::Kind::Socks5,
                               {false, proxy.hostName(), proxy.port()},
                               proxy.user(),
                               proxy.password()});
}

Result<DialPlans::DialOptions> DialPlans::wishOf(const QNetworkAccessManager *manager, const QNetworkRequest &request,
                                                 const HttpUrl &url) const
{
    const auto proxy = proxyFor(manager, url);
    if (!proxy)
        return proxy.error();
    DialOptions wish{*proxy, m_http2};
    if (request.attribute(QNetworkRequest::Http2DirectAttribute).toBool())
        wish.http2 = Http2Mode::PriorKnowledge;
    else if (!request.attribute(QNetworkRequest::Http2AllowedAttribute, true).toBool())
        wish.http2 = Http2Mode::Off;
    if (url.origin().secure) {
        wish.tls = request.sslConfiguration();
        wish.peerName = request.peerVerifyName();
    }
    return wish;
}

const TlsContext &DialPlans::ownTls()
{
    if (!std::exchange(m_knowsRoots, true) && m_setup.tlsSettings.verify && m_setup.tlsSettings.caFile.isEmpty())
        m_setup.tls->trustSystem();
    return *m_setup.tls;
}

Result<TlsContext> DialPlans::tlsFor(const QSslConfiguration &configuration)
{
    const QSsl::SslProtocol protocol = configuration.protocol();
    const bool onlyNewest = protocol == QSsl::TlsV1_3 || protocol == QSsl::TlsV1_3OrLater;
    const bool anyCurrent =
        protocol == QSsl::SecureProtocols || protocol == QSsl::AnyProtocol || protocol == QSsl::TlsV1_2OrLater;
    if ((!onlyNewest && !anyCurrent && protocol != QSsl::TlsV1_2) || configuration.ocspStaplingEnabled() ||
        !configuration.ellipticCurves().isEmpty() || !configuration.backendConfiguration().isEmpty() ||
        configuration.ciphers() != QSslConfiguration::defaultConfiguration().ciphers())
        return Problem{Tr::tr("its TLS configuration asks for a version below 1.2, chosen ciphers or curves, OCSP or "
                              "backend options, which are not supported")};

    const QList<QSslCertificate> roots = configuration.caCertificates();
    // Qt leaves the list empty where it loads the system's roots on demand.
    const bool ownRoots = roots.isEmpty() ? !QSslConfiguration::defaultConfiguration().caCertificates().isEmpty()
                                          : roots != QSslConfiguration::systemCaCertificates();
    const bool verifies = configuration.peerVerifyMode() != QSslSocket::VerifyNone &&
                          configuration.peerVerifyMode() != QSslSocket::QueryPeer;
    const bool hasCertificate = !configuration.localCertificate().isNull();
    if (anyCurrent && !ownRoots && verifies && !hasCertificate)
        return ownTls();

    TlsSettings settings = m_setup.tlsSettings;
    settings.verify = settings.verify && verifies;
    settings.minVersion = onlyNewest ? TlsVersion::V13 : settings.minVersion;
    if (ownRoots)
        settings.caFile.clear();
    if (hasCertificate)
        settings.certFile = settings.keyFile = {};
    auto context = TlsContext::forClient(settings);
    if (!context)
        return context;
    if (protocol == QSsl::TlsV1_2)
        context->allowOnlyTls12();
    for (const QSslCertificate &root : ownRoots ? roots : QList<QSslCertificate>())
        context->trust(root.toDer());
    if (!ownRoots && settings.verify && settings.caFile.isEmpty())
        context->trustSystem();
    QList<QByteArray> chain;
    for (const QSslCertificate &certificate : configuration.localCertificateChain())
        chain << certificate.toDer();
    if (const Status used =
            hasCertificate ? context->useCertificate(chain, configuration.privateKey().toDer()) : Done{};
        !used)
        return used.error();
    return context;
}

Result<std::shared_ptr<const DialPlan>> DialPlans::planFor(const DialOptions &wish)
{
    DialPlan plan{m_setup.routes.through(wish.proxy), {}, wish.http2, wish.peerName, wish.excusedCertificate};
    for (const auto &[known, made] : m_plans) {
        if (known == wish)
            return made;
        if (known.tls == wish.tls)
            plan.tls = made->tls;
    }
    if (wish.tls && !plan.tls) {
        const auto tls = tlsFor(*wish.tls);
        if (!tls)
            return tls.error();
        plan.tls = *tls;
    }
    if (m_plans.size() == 64)
        m_plans.pop_back();
    return m_plans.emplace_front(wish, std::make_shared<const DialPlan>(std::move(plan))).second;
}

} // namespace stallscope
