#include "tests/support/certificates.h"

#include <QProcess>
#include <QTemporaryDir>

namespace stallscope::test {
namespace {

void openssl(const QTemporaryDir &folder, const QString &arguments)
{
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.start("openssl", QProcess::splitCommand(arguments));
    if (!process.waitForFinished() || process.exitCode() != 0)
        qFatal("openssl %s failed: %s", qPrintable(arguments), process.readAllStandardError().constData());
}

void makeCertificates(const QTemporaryDir &folder)
{
    const QString newKey = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout %1.key -subj /CN=%1";
    openssl(folder, "req -x509 -days 2 -out ca.pem " + newKey.arg("ca"));
    for (const QString name : {"server", "expired", "elsewhere", "client"}) {
        const QString names = name == "elsewhere" ? "DNS:elsewhere.test,DNS:*.a.test,DNS:w*.b.test,DNS:*.test"
                                                  : "DNS:localhost,DNS:api.test,IP:127.0.0.1,IP:::1";
        openssl(folder, "req -out request.pem -addext subjectAltName=" + names + ' ' + newKey.arg(name));
        openssl(folder,
                QString("x509 -req -in request.pem -CA ca.pem -CAkey ca.key -copy_extensions copy -days %1 -out %2.pem")
                    .arg(name == "expired" ? "-1" : "2", name));
    }
    openssl(folder, "pkey -in client.key -aes128 -passout \"pass:open sesame\" -out locked.key");
}

} // namespace

QString certificateFile(const QString &name)
{
    static const QTemporaryDir folder;
    if (!QFile::exists(folder.filePath("ca.pem")))
        makeCertificates(folder);
    return folder.filePath(name);
}

} // namespace stallscope::test
