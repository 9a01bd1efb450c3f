#include "core/server/mirrored_trust.h"

#include <QFileInfo>
#include <openssl/x509_vfy.h>

namespace stallscope {

bool lacksOnlyRoot(const CertificateRejection &distrust)
{
    constexpr std::array codes{X509_V_ERR_DEPTH_ZERO_SELF_SIGNED_CERT, X509_V_ERR_SELF_SIGNED_CERT_IN_CHAIN,
                               X509_V_ERR_UNABLE_TO_GET_ISSUER_CERT_LOCALLY,
                               X509_V_ERR_UNABLE_TO_VERIFY_LEAF_SIGNATURE};
    return std::ranges::all_of(
        distrust.faults, [&](const CertificateFault &fault) { return std::ranges::count(codes, fault.code) > 0; });
}

MirroredTrust::MirroredTrust(const ClientSetup &client, bool offline)
    : m_client(client), m_offline(offline), m_usualRoots{mainCertificate()}
{
    for (const QString &path : {builtInRootsPath(), client.tlsSettings.caFile}) {
        if (const auto file = RootsFile::read(path))
            m_usualRoots += QSet<QByteArray>(file->certificates().begin(), file->certificates().end());
    }
}

void MirroredTrust::expectCommand()
{
    // SSL_CERT_FILE has replaced the system's roots for us, but not for every program.
    const auto own = RootsFile::read(systemRootsPath());
    if (m_offline || !own || QFileInfo(systemRootsPath()) == QFileInfo(builtInRootsPath()))
        return;
    extend(*own);
    for (const QByteArray &root : std::as_const(m_usualRoots)) {
        if (root != mainCertificate())
            m_client.tls->trust(root);
    }
}

std::optional<QByteArray> MirroredTrust::extend(const RootsFile &file)
{
    QByteArrayList own = file.certificates();
    const bool hasUsual = own.removeIf([this](const QByteArray &root) { return m_usualRoots.contains(root); }) > 0;
    if (!std::ranges::all_of(own,
                             [this](const QByteArray &root) { return m_byRoot.contains(root) || mayBeRoot(root); }))
        return std::nullopt;
    if (m_offline || !m_client.tlsSettings.verify)
        return file.contentWith({mainCertificate()});
    QByteArrayList ours = hasUsual ? QByteArrayList{mainCertificate()} : QByteArrayList();
    for (const QByteArray &root : own) {
        Authority &authority = m_byRoot[root];
        if (!authority) {
            authority = std::make_unique<CertificateAuthority>(root, false);
            m_client.tls->trust(root);
        }
        ours << authority->certificateDer();
    }
    for (const auto &[chain, authority] : m_byChain) {
        if (!own.isEmpty() && chainEndsIn(chain, own))
            ours << authority->certificateDer();
    }
    return file.contentWith(ours);
}

CertificateAuthority &MirroredTrust::signerFor(const TlsSession *server)
{
    constexpr std::size_t mostChains = 100;
    if (!server)
        return m_main;
    if (server->distrust().faults.isEmpty()) {
        const auto own = m_byRoot.find(server->trustedRoot());
        return own == m_byRoot.end() ? m_main : *own->second;
    }
    const QByteArrayList chain = server->chainAsSent();
    if (chain.isEmpty() || !lacksOnlyRoot(server->distrust()) ||
        (m_byChain.size() >= mostChains && !m_byChain.contains(chain)))
        return m_untrusted;
    Authority &authority = m_byChain[chain];
    if (!authority)
        authority = std::make_unique<CertificateAuthority>(chain.last(), true);
    return *authority;
}

} // namespace stallscope
