#include "core/engine/watched_command.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/base/units.h"
#include "core/net/certificate_authority.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QFileInfo>

#include <QStringEncoder>
#include <csignal>
#include <unistd.h>

namespace stallscope {
namespace {

/// A JKS file with one trusted certificate. Its last field is a digest of the password, a fixed phrase and the rest.
QByteArray javaTrustStore(const QByteArray &der, const QString &password)
{
    constexpr quint32 magic = 0xfeedfeed;
    constexpr quint32 version = 2;
    constexpr quint32 trustedCertificate = 2;
    QByteArray store;
    QDataStream out(&store, QIODevice::WriteOnly);
    const auto writeName = [&](QByteArrayView name) {
        (out << static_cast<quint16>(name.size())).writeRawData(name.data(), static_cast<int>(name.size()));
    };
    out << magic << version << quint32(1) << trustedCertificate;
    writeName("stallscope");
    out << QDateTime::currentMSecsSinceEpoch();
    writeName("X.509");
    out << der;
    const QByteArray secret = QStringEncoder(QStringEncoder::Utf16BE)(password);
    return store + QCryptographicHash::hash(secret + "Mighty Aphrodite" + store, QCryptographicHash::Sha1);
}

} // namespace

WatchedCommand::~WatchedCommand()
{
    disconnect();
    killGroup();
    waitForFinished(1000);
}

Status WatchedCommand::trustAuthority(const QByteArray &der, QProcessEnvironment &environment)
{
    // With the system's roots, for what the program reaches in other ways.
    const auto roots = readFile(systemRootsPath(), 16 * mebibyte);
    const QString bundle = m_folder.filePath("ca.pem");
    const QString store = m_folder.filePath("ca.jks");
    for (const Status &written :
         {writeFile(bundle, [&](QIODevice &file) { file.write(pemOf(der) + (roots ? *roots : QByteArray())); }),
          writeFile(store, [&](QIODevice &file) { file.write(javaTrustStore(der, "changeit")); })}) {
        if (!written)
            return written;
    }
    for (const char *name : {"SSL_CERT_FILE", "CURL_CA_BUNDLE", "REQUESTS_CA_BUNDLE", "GIT_SSL_CAINFO",
                             "NODE_EXTRA_CA_CERTS", "AWS_CA_BUNDLE"})
        environment.insert(name, bundle);
    environment.insert("JAVA_TOOL_OPTIONS", environment.value("JAVA_TOOL_OPTIONS") + " -Djavax.net.ssl.trustStore=" +
                                                store + " -Djavax.net.ssl.trustStorePassword=changeit");
    return Done{};
}

Status WatchedCommand::launch(QStringList words, const Route &route)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("STALLSCOPE_URL", route.url);
    const QString bypass = route.byProxy ? QString() : environment.value("no_proxy", environment.value("NO_PROXY"));
    const QString direct = route.byProxy && route.proxiesLoopback ? QString()
                           : bypass.isEmpty()                     ? "127.0.0.1"
                                                                  : bypass + ",127.0.0.1";
    for (const char *name : {"no_proxy", "NO_PROXY"})
        direct.isEmpty() ? environment.remove(name) : environment.insert(name, direct);
    if (route.byProxy) {
        for (const char *name : {"http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"})
            environment.insert(name, route.proxyUrl);
        environment.remove("all_proxy");
        environment.remove("ALL_PROXY");
        environment.insert("NODE_USE_ENV_PROXY", "1");
        const QString java = QString(" -Dhttp.proxyHost=127.0.0.1 -Dhttp.proxyPort=%1 -Dhttps.proxyHost=127.0.0.1 "
                                     "-Dhttps.proxyPort=%1 -Dhttp.nonProxyHosts=%2")
                                 .arg(route.url.section(':', -1), direct);
        environment.insert("JAVA_TOOL_OPTIONS", (environment.value("JAVA_TOOL_OPTIONS") + java).trimmed());
        if (const Status trusted = trustAuthority(route.authorityDer, environment); !trusted)
            return trusted;
    }
    words.replaceInStrings("{{url}}", route.url);
    setProcessEnvironment(environment);
    start(words.first(), words.mid(1));
    if (!waitForStarted())
        return Problem{Tr::tr("cannot start %1: %2").arg(words.first(), errorString())};
    m_group = m_group == 0 ? 0 : processId();
    return Done{};
}

int WatchedCommand::status() const
{
    return exitStatus() == CrashExit ? 128 + exitCode() : exitCode();
}

void WatchedCommand::useOwnGroup()
{
    m_group = -1;
    setChildProcessModifier([] { ::setpgid(0, 0); });
}

void WatchedCommand::killGroup()
{
    if (m_group > 0)
        ::kill(static_cast<pid_t>(-std::exchange(m_group, -1)), SIGKILL);
    kill();
}

QString WatchedCommand::nameOf(const QStringList &words)
{
    static const QRegularExpression script(R"(\A[\w./-]+\.[a-z]{1,4}\z)");
    return QFileInfo(words.value(0)).fileName() +
           (words.value(1).contains(script) ? ' ' + QFileInfo(words[1]).fileName() : QString());
}

QString WatchedCommand::whyNothingCame(const QStringList &words, bool byProxy)
{
    if (words.isEmpty())
        return byProxy ? Tr::tr("Nothing arrived. Set the program's http_proxy and https_proxy to our URL, clear its "
                                "no_proxy, and have it trust the file from --save-ca.")
                       : Tr::tr("Nothing arrived. Give the program our URL as its base URL.");
    if (!byProxy)
        return Tr::tr("Nothing arrived. The program must use our base URL: put {{url}} in its arguments, or have it "
                      "read STALLSCOPE_URL.");
    return Tr::tr("Nothing arrived, so the program probably ignores the proxy variables. Go and Ruby do for localhost, "
                  "Node's fetch before 22.21, "
                  "and bare urllib3 and aiohttp always. Name the server with --upstream, and give the program {{url}} "
                  "as its base URL.");
}

} // namespace stallscope
