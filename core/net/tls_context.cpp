#include "core/net/tls_context.h"

#include "core/base/files.h"
#include "core/base/must_succeed.h"
#include "core/base/tr.h"
#include "core/net/certificate.h"
#include "core/net/certificate_authority.h"
#include "core/net/tls_session.h"

#include <QFile>
#include <QRandomGenerator>

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

#include <cstring>
#include <openssl/pkcs12.h>
#include <openssl/provider.h>

namespace stallscope {
namespace {

/// Without a callback OpenSSL would ask for the password on the terminal.
int giveKeyPassword(char *buffer, int size, int, void *password)
{
    const QByteArray &bytes = *static_cast<const QByteArray *>(password);
    const int length = std::min(size, static_cast<int>(bytes.size()));
    std::memcpy(buffer, bytes.constData(), length);
    return length;
}

/// With an extension that RFC 8701 reserves, and that servers must ignore.
void padHello(SSL_CTX *context, int size)
{
    constexpr unsigned reservedExtension = 0x0a0a;
    constexpr int smallestHello = 250;
    static std::array<unsigned char, 16 * kibibyte> zeros{};
    const auto add = [](SSL *, unsigned, unsigned, const unsigned char **bytes, std::size_t *length, X509 *,
                        std::size_t, int *, void *end) {
        *bytes = zeros.data();
        *length = static_cast<unsigned char *>(end) - zeros.data();
        return 1;
    };
    mustSucceed(SSL_CTX_add_custom_ext(context, reservedExtension, SSL_EXT_CLIENT_HELLO, add, nullptr,
                                       &zeros.at(size - smallestHello), nullptr, nullptr) == 1);
}

Status usePkcs12(SSL_CTX *context, PKCS12 *bundle, const TlsSettings &tls)
{
    if (!tls.keyFile.isEmpty())
        return Problem{Tr::tr("a PKCS#12 file holds its own key; leave this empty"), "tls.key_file"};
    // Windows and older tools encrypt with RC2, which OpenSSL 3 keeps in this provider.
    [[maybe_unused]] static const OSSL_PROVIDER *legacy = OSSL_PROVIDER_try_load(nullptr, "legacy", 1);
    ERR_clear_error();
    EVP_PKEY *key = nullptr;
    X509 *certificate = nullptr;
    STACK_OF(X509) *chain = nullptr;
    const auto release = qScopeGuard([&] {
        EVP_PKEY_free(key);
        X509_free(certificate);
        sk_X509_pop_free(chain, X509_free);
    });
    if (PKCS12_parse(bundle, tls.keyPassword.toUtf8().constData(), &key, &certificate, &chain) != 1)
        return Problem{Tr::tr("cannot open %1; is the password right? (%2)").arg(tls.certFile, takeTlsError()),
                       "tls.key_password"};
    if (!key || !certificate || SSL_CTX_use_cert_and_key(context, certificate, key, chain, 1) != 1)
        return Problem{Tr::tr("%1 holds no certificate with its key").arg(tls.certFile), "tls.cert_file"};
    return Done{};
}

Status loadClientCertificate(SSL_CTX *context, const TlsSettings &tls)
{
    if (tls.certFile.isEmpty())
        return Problem{Tr::tr("a key needs its certificate; set tls.cert_file"), "tls.key_file"};
    if (const auto content = readFile(tls.certFile, mebibyte); content && !content->contains("-----BEGIN")) {
        const auto *bytes = reinterpret_cast<const unsigned char *>(content->constData());
        const std::unique_ptr<PKCS12, decltype(&PKCS12_free)> bundle(d2i_PKCS12(nullptr, &bytes, content->size()),
                                                                     PKCS12_free);
        ERR_clear_error();
        return bundle ? usePkcs12(context, bundle.get(), tls)
                      : Problem{Tr::tr("%1 is neither PEM nor PKCS#12").arg(tls.certFile), "tls.cert_file"};
    }
    QByteArray password = tls.keyPassword.toUtf8();
    SSL_CTX_set_default_passwd_cb(context, giveKeyPassword);
    SSL_CTX_set_default_passwd_cb_userdata(context, &password);
    const auto forget = qScopeGuard([&] { SSL_CTX_set_default_passwd_cb(context, nullptr); });
    if (SSL_CTX_use_certificate_chain_file(context, QFile::encodeName(tls.certFile).constData()) != 1)
        return Problem{Tr::tr("cannot read a PEM certificate from %1: %2").arg(tls.certFile, takeTlsError()),
                       "tls.cert_file"};
    const QString keyFile = tls.keyFile.isEmpty() ? tls.certFile : tls.keyFile;
    if (SSL_CTX_use_PrivateKey_file(context, QFile::encodeName(keyFile).constData(), SSL_FILETYPE_PEM) != 1 ||
        SSL_CTX_check_private_key(context) != 1)
        return Problem{Tr::tr("%1 holds no PEM key that fits the certificate, or tls.key_password is wrong: %2")
                           .arg(keyFile, takeTlsError()),
                       "tls.key_file"};
    return Done{};
}

} // namespace

QString takeTlsError()
{
    const unsigned long code = ERR_get_error();
    ERR_clear_error();
    if (ERR_SYSTEM_ERROR(code))
        return qt_error_string(ERR_GET_REASON(code));
    const char *reason = ERR_reason_error_string(code);
    return reason ? QString::fromLatin1(reason) : Tr::tr("OpenSSL error %1").arg(code);
}

TlsContext::TlsContext(bool server)
    : m_context(SSL_CTX_new(server ? TLS_server_method() : TLS_client_method()), SSL_CTX_free)
{
    Q_CHECK_PTR(native());
    std::ignore = SSL_CTX_set_mode(native(), SSL_MODE_RELEASE_BUFFERS | SSL_MODE_ACCEPT_MOVING_WRITE_BUFFER);
}

Result<TlsContext> TlsContext::forClient(const TlsSettings &tls)
{
    const TlsContext context(false);
    TlsSession::prepareClients(context);
    mustSucceed(SSL_CTX_set_min_proto_version(
                    context.native(), tls.minVersion == TlsVersion::V13 ? TLS1_3_VERSION : TLS1_2_VERSION) == 1);
    SSL_CTX_set_verify(context.native(), tls.verify ? SSL_VERIFY_PEER : SSL_VERIFY_NONE, nullptr);
    // From OpenSSL 3.5 the default has a post-quantum key, and the hello would be large whatever tls.hello_size says.
    mustSucceed(SSL_CTX_set1_groups_list(context.native(), "X25519:P-256:X448:P-521:P-384:ffdhe2048:ffdhe3072") == 1);
    if (tls.helloSize)
        padHello(context.native(), *tls.helloSize);
    // As in curl, a trusted certificate need not be a root.
    mustSucceed(X509_VERIFY_PARAM_set_flags(SSL_CTX_get0_param(context.native()), X509_V_FLAG_PARTIAL_CHAIN) == 1);
    if (!tls.caFile.isEmpty() &&
        SSL_CTX_load_verify_file(context.native(), QFile::encodeName(tls.caFile).constData()) != 1)
        return Problem{Tr::tr("cannot read a PEM certificate from %1: %2").arg(tls.caFile, takeTlsError()),
                       "tls.ca_file"};
    if (tls.certFile.isEmpty() && tls.keyFile.isEmpty())
        return context;
    if (const Status loaded = loadClientCertificate(context.native(), tls); !loaded)
        return loaded.error();
    return context;
}

void TlsContext::trustSystem() const
{
    mustSucceed(SSL_CTX_set_default_verify_paths(native()) == 1);
    // The archive's own OpenSSL does not know where this system keeps its roots.
    if (!QFile::exists(X509_get_default_cert_file())) {
        std::ignore = SSL_CTX_load_verify_file(native(), QFile::encodeName(systemRootsPath()).constData());
        ERR_clear_error();
    }
}

void TlsContext::trustServer(const TlsContext &server) const
{
    trust(derOf(SSL_CTX_get0_certificate(server.native())));
}

void TlsContext::trust(const QByteArray &certificate) const
{
    if (const auto parsed = certificateFromDer(certificate))
        mustSucceed(X509_STORE_add_cert(SSL_CTX_get_cert_store(native()), parsed.get()) == 1);
}

Status TlsContext::useCertificate(const QList<QByteArray> &chain, const QByteArray &key) const
{
    const auto *bytes = reinterpret_cast<const unsigned char *>(key.constData());
    const std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> parsed(d2i_AutoPrivateKey(nullptr, &bytes, key.size()),
                                                                     EVP_PKEY_free);
    const auto own = certificateFromDer(chain.value(0));
    if (!own || !parsed || SSL_CTX_use_cert_and_key(native(), own.get(), parsed.get(), nullptr, 1) != 1)
        return Problem{
            Tr::tr("the client certificate has no key that fits it and can be read: %1").arg(takeTlsError())};
    for (const QByteArray &issuer : chain.mid(1)) {
        if (const auto link = certificateFromDer(issuer); !link || SSL_CTX_add1_chain_cert(native(), link.get()) != 1)
            return Problem{Tr::tr("the client certificate's chain cannot be used: %1").arg(takeTlsError())};
    }
    return Done{};
}

void TlsContext::allowOnlyTls12() const
{
    mustSucceed(SSL_CTX_set_max_proto_version(native(), TLS1_2_VERSION) == 1);
}

bool TlsContext::hasCertificate() const
{
    return SSL_CTX_get0_certificate(native()) != nullptr;
}

QByteArray TlsContext::certificatePem() const
{
    return pemOf(derOf(SSL_CTX_get0_certificate(native())));
}

} // namespace stallscope
