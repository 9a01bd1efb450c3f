#pragma once

#include "core/client/client_setup.h"
#include "core/net/certificate_authority.h"
#include "core/net/roots_file.h"
#include "core/net/tls_session.h"

#include <QSet>

namespace stallscope {

/// The CAs that sign our certificates, chosen so that a program trusts ours exactly if it would trust the server's.
///
/// The main CA stands for the system's roots and those of `tls.ca_file`. Any other root that a program trusts gets a CA
/// of its own, which only the files with that root are given.
class MirroredTrust {
public:
    /// With `offline` there is no server to mirror, and the main CA stands for every root.
    MirroredTrust(const ClientSetup &client, bool offline);

    /// Before a command starts whose files of roots we extend.
    void expectCommand();
    QByteArray mainCertificate() const { return m_main.certificateDer(); }
    /// The file with our CAs for its roots. Absent if it holds a certificate that is no root.
    std::optional<QByteArray> extend(const RootsFile &file);
    /// For the server that this handshake has met; null is for none.
    CertificateAuthority &signerFor(const TlsSession *server);

private:
    using Authority = std::unique_ptr<CertificateAuthority>;

    const ClientSetup &m_client;
    bool m_offline;
    CertificateAuthority m_main{QByteArray("Stallscope, for one run")};
    CertificateAuthority m_untrusted{QByteArray("Stallscope, for a server with a bad certificate")};
    QSet<QByteArray> m_usualRoots;
    std::map<QByteArray, Authority> m_byRoot;
    /// For servers whose root was unknown. curl and Go read their roots only in the middle of the handshake.
    std::map<QByteArrayList, Authority> m_byChain;
};

/// Whether all that is wrong with a certificate is that we do not know its root.
bool lacksOnlyRoot(const CertificateRejection &distrust);

} // namespace stallscope
