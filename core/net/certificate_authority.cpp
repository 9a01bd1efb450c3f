#include "core/net/certificate_authority.h"

#include "core/base/must_succeed.h"
#include "core/base/tr.h"
#include "core/net/certificate.h"

#include <QRandomGenerator>

#include <QFile>
#include <QRegularExpression>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

namespace stallscope {
namespace {

using Extensions = std::vector<std::pair<int, QByteArray>>;

std::shared_ptr<EVP_PKEY> freshKey()
{
    return {EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), EVP_PKEY_free};
}

std::shared_ptr<X509_NAME> commonName(const QByteArray &text)
{
    std::shared_ptr<X509_NAME> name(X509_NAME_new(), X509_NAME_free);
    mustSucceed(name &&
                X509_NAME_add_entry_by_txt(name.get(), "CN", MBSTRING_ASC,
                                           reinterpret_cast<const unsigned char *>(text.constData()), -1, -1, 0) == 1);
    return name;
}

/// With no `issuer` it signs itself. Null on failure.
std::shared_ptr<X509> issue(const X509_NAME *name, EVP_PKEY *key, X509 *issuer, EVP_PKEY *signer,
                            const Extensions &extensions)
{
    std::shared_ptr<X509> owned(X509_new(), X509_free);
    X509 *certificate = owned.get();
    if (!certificate || X509_set_version(certificate, X509_VERSION_3) != 1 ||
        ASN1_INTEGER_set_uint64(X509_get_serialNumber(certificate), QRandomGenerator::system()->generate64() >> 1U) !=
            1 ||
        !X509_gmtime_adj(X509_getm_notBefore(certificate), -3600) ||
        !X509_gmtime_adj(X509_getm_notAfter(certificate), 30L * 24 * 3600) ||
        X509_set_subject_name(certificate, name) != 1 ||
        X509_set_issuer_name(certificate, X509_get_subject_name(issuer ? issuer : certificate)) != 1 ||
        X509_set_pubkey(certificate, key) != 1)
        return nullptr;
    X509V3_CTX context;
    X509V3_set_ctx(&context, issuer ? issuer : certificate, certificate, nullptr, nullptr, 0);
    for (const auto &[id, value] : extensions) {
        const std::unique_ptr<X509_EXTENSION, decltype(&X509_EXTENSION_free)> extension(
            X509V3_EXT_conf_nid(nullptr, &context, id, value.constData()), X509_EXTENSION_free);
        if (!extension || X509_add_ext(certificate, extension.get(), -1) != 1)
            return nullptr;
    }
    return X509_sign(certificate, signer, EVP_sha256()) > 0 ? owned : nullptr;
}

Result<TlsContext> serverWith(const std::shared_ptr<X509> &certificate, EVP_PKEY *key)
{
    const TlsContext context = TlsContext::forServer();
    if (!certificate || SSL_CTX_use_cert_and_key(context.native(), certificate.get(), key, nullptr, 1) != 1)
        return Problem{Tr::tr("cannot make a certificate: %1").arg(takeTlsError())};
    return context;
}

int pickProtocol(SSL *, const unsigned char **chosen, unsigned char *size, const unsigned char *, unsigned, void *name)
{
    *chosen = static_cast<const unsigned char *>(name);
    *size = qstrlen(static_cast<const char *>(name));
    return SSL_TLSEXT_ERR_OK;
}

} // namespace

Result<TlsContext> TlsContext::selfSigned(const QHostAddress &address)
{
    const auto key = freshKey();
    const QByteArray names =
        "DNS:localhost,IP:127.0.0.1,IP:::1" +
        (address == QHostAddress::LocalHost ? QByteArray() : ",IP:" + address.toString().toLatin1());
    return serverWith(
        issue(commonName("Stallscope lab").get(), key.get(), nullptr, key.get(), {{NID_subject_alt_name, names}}),
        key.get());
}

CertificateAuthority::CertificateAuthority(const QByteArray &name) : CertificateAuthority(commonName(name).get()) {}

CertificateAuthority::CertificateAuthority(const QByteArray &der, bool ofIssuer)
    : CertificateAuthority((ofIssuer ? X509_get_issuer_name : X509_get_subject_name)(certificateFromDer(der).get()))
{
}

// Python 3.13 insists on each of the extensions here and on the leaf.
CertificateAuthority::CertificateAuthority(const X509_NAME *name)
    : m_key(freshKey()), m_leafKey(freshKey()),
      m_certificate(issue(name, m_key.get(), nullptr, m_key.get(),
                          {{NID_basic_constraints, "critical,CA:TRUE,pathlen:0"},
                           {NID_key_usage, "critical,keyCertSign"},
                           {NID_subject_key_identifier, "hash"}}))
{
    Q_CHECK_PTR(m_certificate);
}

QByteArray CertificateAuthority::certificateDer() const
{
    return derOf(m_certificate.get());
}

Result<TlsContext> CertificateAuthority::serverFor(const QString &host, const QByteArray &protocol)
{
    static const QRegularExpression plainName(R"(\A[\w.:-]+\z)");
    const QString id = host + ' ' + protocol;
    if (const TlsContext *known = m_servers.object(id))
        return *known;
    if (!host.contains(plainName))
        return Problem{Tr::tr("cannot make a certificate: %1").arg(host.left(60))};
    const QByteArray name =
        (QHostAddress(host).isNull() ? "DNS:" : "IP:") + (host.endsWith('.') ? host.chopped(1) : host).toLatin1();
    auto context = serverWith(issue(commonName(host.left(45).toLatin1() + " (by Stallscope)").get(), m_leafKey.get(),
                                    m_certificate.get(), m_key.get(),
                                    {{NID_subject_alt_name, name},
                                     {NID_ext_key_usage, "serverAuth"},
                                     {NID_authority_key_identifier, "keyid,issuer:always"}}),
                              m_leafKey.get());
    if (!context)
        return context;
    for (const char *known : {"h2", "http/1.1", "http/1.0"}) {
        if (protocol == known)
            SSL_CTX_set_alpn_select_cb(context->native(), pickProtocol, const_cast<char *>(known));
    }
    m_servers.insert(id, new TlsContext(*context));
    return context;
}

QByteArray pemOf(const QByteArray &der)
{
    const QByteArray text = der.toBase64();
    QByteArray pem = "-----BEGIN CERTIFICATE-----\n";
    for (qsizetype at = 0; at < text.size(); at += 64)
        pem += text.mid(at, 64) + '\n';
    return pem + "-----END CERTIFICATE-----\n";
}

QString builtInRootsPath()
{
    // After OpenSSL's own: Debian and Ubuntu, Fedora and its older layout, openSUSE, and Alpine and macOS.
    const QStringList places{X509_get_default_cert_file(),
                             "/etc/ssl/certs/ca-certificates.crt",
                             "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",
                             "/etc/pki/tls/certs/ca-bundle.crt",
                             "/etc/ssl/ca-bundle.pem",
                             "/etc/ssl/cert.pem"};
    const auto found = std::ranges::find_if(places, [](const QString &path) { return QFile::exists(path); });
    return found == places.end() ? places.first() : *found;
}

QString systemRootsPath()
{
    return qEnvironmentVariable(X509_get_default_cert_file_env(), builtInRootsPath());
}

} // namespace stallscope
