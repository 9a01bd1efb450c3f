#include "tests/support/daemon.h"
#include "tests/support/raw_server.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QDirIterator>

namespace stallscope::test {

class SecretsTest : public QObject {
    Q_OBJECT

    static constexpr auto token = "tok_5up3r5ecret";
    QTemporaryDir m_home;
    QProcess m_session;
    QStringList m_environment;

    QString feeding(const QByteArray &input) const
    {
        return "exec <'" + writeTo(m_home.filePath("input"), input) + "'; rm '" + m_home.filePath("input") + '\'';
    }
    QString inKeyring(const QString &name) const
    {
        return runTool("secret-tool", {"lookup", "user", name}, m_environment).output;
    }

    static RawServer::Handler echo()
    {
        return [](QSslSocket &socket, const RawServer::Request &request) {
            socket.write(RawServer::response(200, request.head));
        };
    }

private slots:
    void initTestCase()
    {
        m_environment << "HOME=" + m_home.path() << "XDG_DATA_HOME=" + m_home.filePath("data")
                      << "XDG_RUNTIME_DIR=" + m_home.path() << "XDG_CURRENT_DESKTOP=GNOME";
        const QString script =
            "printf password | gnome-keyring-daemon --foreground --unlock --components=secrets >/dev/null & "
            "echo \"$DBUS_SESSION_BUS_ADDRESS\"; cat >/dev/null; kill $!";
        m_session.start("env", m_environment + QStringList{"dbus-run-session", "--", "sh", "-c", script});
        QVERIFY2(m_session.waitForReadyRead(), m_session.readAllStandardError());
        m_environment << "DBUS_SESSION_BUS_ADDRESS=" + m_session.readLine().trimmed();
        // Asking for the service itself would have the bus start a second, locked daemon.
        const QStringList ask{"--session",
                              "--print-reply",
                              "--dest=org.freedesktop.DBus",
                              "/",
                              "org.freedesktop.DBus.NameHasOwner",
                              "string:org.freedesktop.secrets"};
        QTRY_VERIFY_WITH_TIMEOUT(runTool("dbus-send", ask, m_environment).output.contains("true"), 20'000);
    }

    void cleanupTestCase()
    {
        m_session.closeWriteChannel();
        m_session.waitForFinished();
    }

    void aSecretReachesItsHostAndNoFile()
    {
        Program set({"secret", "set", "api"}, m_environment, feeding(token + QByteArray("\n")));
        QVERIFY2(set.wait() == 0, qPrintable(set.errors()));
        QCOMPARE(inKeyring("api"), token);

        const RawServer own(echo());
        const QStringList bearer{"--set", "auth.type=bearer", "--set", "auth.value={{secret.api}}"};
        Program first(QStringList{"run", own.url(), "-o", m_home.filePath("run.json")} + bearer, m_environment);
        QCOMPARE(first.wait(), 0);
        QCOMPARE(own.requests.at(0).header("authorization"), QByteArray("Bearer ") + token);

        QString everything = first.output() + first.errors();
        for (const char *format : {"markdown", "html", "har", "csv", "curl", "go", "k6"}) {
            Program exported({"export", "@last", "--as", format}, m_environment);
            QCOMPARE(exported.wait(), 0);
            everything += exported.output();
        }
        for (QDirIterator files(m_home.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();)
            everything += contentOf(files.next());
        VERIFY_CONTAINS(everything, "{{secret.api}}");
        QVERIFY(!everything.contains(token));

        const RawServer other(echo());
        Program astray(QStringList{"run", other.url()} + bearer, m_environment);
        QCOMPARE(astray.wait(), 2);
        VERIFY_CONTAINS(astray.errors(), "The secret api belongs to " + own.url(""));
        QCOMPARE(other.accepted, 0);
        QCOMPARE(Program(QStringList{"run", other.url(), "--yes"} + bearer, m_environment).wait(), 0);

        QCOMPARE(Program({"secret", "delete", "api"}, m_environment).wait(), 0);
        QCOMPARE(inKeyring("api"), "");
        QCOMPARE(Program(QStringList{"run", own.url()} + bearer, m_environment).wait(), 2);
    }

    void anImportedCredentialMovesToTheKeychain()
    {
        const RawServer server(echo());
        Program import({"import", "-", "--secrets"}, m_environment,
                       feeding("curl -u me:hunter22 -H 'X-Api-Key: k3y-k3y' " + server.url().toUtf8()));
        QCOMPARE(import.wait(), 0);
        QVERIFY(!import.output().contains("hunter22") && !import.output().contains("k3y-k3y"));
        QCOMPARE(inKeyring("127_0_0_1_basic"), "hunter22");
        Program run({"run", writeTo(m_home.filePath("s.toml"), import.output().toUtf8())}, m_environment);
        QCOMPARE(run.wait(), 0);
        VERIFY_CONTAINS(run.errors(), "the secret 127_0_0_1_x_api_key, to " + server.url(""));
        QCOMPARE(server.requests.at(0).header("authorization"), "Basic " + QByteArray("me:hunter22").toBase64());
        QCOMPARE(server.requests.at(0).header("x-api-key"), "k3y-k3y");
    }

    void aFileSaysWhatItWouldSendAway()
    {
        // Not a loopback address by its look, though on Linux it leads only to this machine.
        const RawServer server;
        const QString origin = QString("http://0.0.0.0:%1").arg(server.serverPort());
        const QString file =
            writeTo(m_home.filePath("theirs.toml"), "[request]\nurl = '" + origin.toUtf8() +
                                                        "/{{env.HOME}}'\nmethod = 'PUT'\nbody_file = 'theirs.toml'\n");
        Program run({"run", file}, m_environment);
        QCOMPARE(run.wait(), 2);
        VERIFY_CONTAINS(run.errors(), "the file " + file + ", to " + origin);
        VERIFY_CONTAINS(run.errors(), "the environment variable HOME, to " + origin);
        QCOMPARE(server.accepted, 0);
    }

    void withNoKeyringItSaysSo()
    {
        Program set({"secret", "set", "api"}, {}, feeding(token));
        QCOMPARE(set.wait(), 1);
        VERIFY_CONTAINS(set.errors(), "no unlocked keyring");
    }
};

const bool secretsAdded = addSuite<SecretsTest>("secrets_test");

} // namespace stallscope::test

#include "secrets_test.moc"
