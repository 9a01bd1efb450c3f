#include "core/scenario/scenario_file.h"
#include "core/trace/run_file.h"
#include "tests/support/daemon.h"
#include "tests/support/raw_server.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QTest>
#include <QThread>
#include <QtEndian>

#include <malloc.h>
#include <zlib.h>

namespace stallscope::test {
namespace {

#ifdef __SANITIZE_ADDRESS__
constexpr bool sanitized = true;
#else
constexpr bool sanitized = false;
#endif

/// The sanitizer reserves terabytes, and has a cap of its own.
const char *const memoryCap = sanitized ? "export ASAN_OPTIONS=hard_rss_limit_mb=1024" : "ulimit -d 200000";

RawServer::Handler endlessly(const QByteArray &head, const QByteArray &piece)
{
    return [=](QSslSocket &socket, const RawServer::Request &) {
        QObject::connect(&socket, &QIODevice::bytesWritten, &socket, [&socket, piece] {
            if (socket.bytesToWrite() == 0)
                socket.write(piece);
        });
        socket.write(head);
    };
}

/// One gzip member of 16 MiB of zeros.
QByteArray gzippedZeros()
{
    const QByteArray zeros(16 * mebibyte, '\0');
    const QByteArray packed = qCompress(zeros, 9);
    const std::array<quint32_le, 2> trailer{
        quint32_le(crc32(0, reinterpret_cast<const Bytef *>(zeros.data()), zeros.size())), quint32_le(zeros.size())};
    return QByteArray("\x1f\x8b\x08\0\0\0\0\0\0\x03", 10) + packed.mid(6).chopped(4) +
           QByteArray(reinterpret_cast<const char *>(trailer.data()), sizeof trailer);
}

qsizetype entriesOf(const QString &folder)
{
    return QDir(folder).entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot).size();
}

} // namespace

/// Hostile servers, and a machine that is short of something.
class HardshipTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void endlessReplies_data()
    {
        QTest::addColumn<QByteArray>("head");
        QTest::addColumn<QByteArray>("piece");
        QTest::addColumn<QString>("story");
        const auto row = [](const char *name, const QByteArray &head, const QByteArray &piece, const char *story) {
            QTest::newRow(name) << head << piece.repeated(std::max<qsizetype>(1, 500'000 / piece.size())) << story;
        };
        const QByteArray ok = "HTTP/1.1 200 OK\r\n";
        const QByteArray chunked = ok + "Transfer-Encoding: chunked\r\n\r\n";
        row("headers", ok, "A: b\r\n", "protocol@headers new not_transient");
        row("one header", ok + "A: ", "b", "protocol@headers new not_transient");
        row("interim replies", "HTTP/1.1 102 X\r\n\r\n", "HTTP/1.1 102 X\r\n\r\n",
            "protocol@headers new not_transient");
        row("body", ok + "\r\n", "x", "timeout:attempt@body new not_transient");
        row("tiny chunks", chunked, "1\r\nx\r\n", "timeout:attempt@body new not_transient");
        row("chunk extension", chunked + "1;", "x", "protocol@body new not_transient");
        row("trailers", chunked + "0\r\n", "A: b\r\n", "protocol@body new not_transient");
        row("body of a 401", "HTTP/1.1 401 X\r\nWWW-Authenticate: Basic realm=x\r\n\r\n", "x", "401 new not_transient");
        row("gzip bomb", ok + "Content-Encoding: gzip\r\n\r\n", gzippedZeros(), "protocol@body new not_transient");
    }

    void endlessReplies()
    {
        QFETCH(const QByteArray, head);
        QFETCH(const QByteArray, piece);
        QFETCH(const QString, story);
        const RawServer server(endlessly(head, piece));
        Program program({"run", server.url(), "--json", "--set", "retry.max_attempts=1", "--set",
                         story.startsWith("timeout") ? "timeouts.attempt=2s" : "timeouts.attempt=30s"},
                        {}, memoryCap);
        QCOMPARE(program.wait(), 1);
        QCOMPARE(test::story(parseRunFile(program.output().toUtf8(), {})->calls[0]), story);
        QCOMPARE(server.requests.size(), 1);
    }

    void markupAndEscapesStayText()
    {
        const QByteArray evil = "<img src=x>\x1b]0;t\x07\x1b[2J\xc2\x9b\xe2\x80\xae";
        const RawServer server([&](QSslSocket &socket, const RawServer::Request &request) {
            const QByteArray headers = "Location: /" + evil + "\r\nRetry-After: " + evil + "\r\nContent-Type: " + evil +
                                       "\r\nContent-Encoding: " + evil + "\r\n";
            socket.write(request.connection == 1
                             ? "HTTP/1.1 302 " + evil + "\r\nConnection: close\r\n" + headers + "\r\n" + evil
                         : request.connection == 2
                             ? "HTTP/1.1 503 " + evil + "\r\nConnection: close\r\n" + headers + "\r\n" + evil
                             : "HTTP/1.1 200 OK\r\n" + evil + "\r\n\r\n");
            socket.disconnectFromHost();
        });
        const QString path = m_folder.filePath("evil.json");
        QCOMPARE(Program({"run", server.url(), "--set", "request.follow_redirects=true", "-o", path}).wait(), 1);
        QCOMPARE(server.requests.size(), 3);
        for (const QString &command :
             {"show " + path, "show --json " + path, "export --as har " + path, QString("history"),
              "export --as markdown " + path, "export --as html " + path, "export --as csv " + path}) {
            Program program(command.split(' '));
            QCOMPARE(program.wait(), 0);
            const QString shown = program.output();
            QVERIFY2(!shown.contains('\x1b') && !shown.contains('\a') && !shown.contains(QChar(0x9b)) &&
                         !shown.contains(QChar(0x202e)),
                     qPrintable(command));
            QVERIFY2(!command.contains("html") || (shown.contains("&lt;img") && !shown.contains("<img")),
                     qPrintable(shown));
        }
    }

    void aFullDiskLosesNeitherTheOldFileNorTheResult()
    {
        const QString path = writeTo(m_folder.filePath("kept.json"), "old");
        Program program({"run", "flaky-upstream", "-o", path}, {"XDG_DATA_HOME=" + m_folder.filePath("full")},
                        "trap '' XFSZ; ulimit -f 1");
        QCOMPARE(program.wait(), 1);
        VERIFY_CONTAINS(program.errors(), "cannot write " + path + ": File too large");
        VERIFY_CONTAINS(program.errors(), "not kept in the history");
        VERIFY_CONTAINS(program.output(), "after 2 failed attempts");
        QCOMPARE(contentOf(path), "old");
        const QString whole = SOURCE_PATH "/tests/data/run-format-1.json";
        for (const QString &command :
             {QString("run flaky-upstream --json"), QString("settings"), "export --as html " + whole}) {
            Program piped(command.split(' '), {}, "trap '' XFSZ; ulimit -f 1; exec >" + m_folder.filePath("out"));
            QCOMPARE(piped.wait(), 1);
            VERIFY_CONTAINS(piped.errors(), "standard output: File too large");
        }
    }

    void aPipeIsWrittenIntoAndStaysAPipe()
    {
        const QString pipe = m_folder.filePath("pipe");
        const QString copy = m_folder.filePath("copy");
        QCOMPARE(Program({"run", "flaky-upstream", "-o", pipe}, {},
                         QString("mkfifo %1; timeout 30 cat %1 >%2 2>&1 &").arg(pipe, copy))
                     .wait(),
                 0);
        QTRY_VERIFY(loadRunFile(copy));
        QVERIFY(QFileInfo::exists(pipe) && !QFileInfo(pipe).isFile());
    }

    void aSignalKeepsThePartialRun_data()
    {
        QTest::addColumn<int>("number");
        for (const int number : {SIGINT, SIGTERM, SIGHUP})
            QTest::addRow("%d", number) << number;
    }

    void aSignalKeepsThePartialRun()
    {
        QFETCH(const int, number);
        const RawServer server;
        const QString path = m_folder.filePath(QString("partial%1.json").arg(number));
        Program program({"run", server.url(), "-d", "x", "-o", path}, {}, "set -- env --default-signal=HUP \"$@\"");
        QTRY_COMPARE(server.requests.size(), 1);
        QTest::qWait(100);
        // Twice, as timeout(1) sends it.
        program.interrupt(number);
        QThread::usleep(300);
        program.interrupt(number);
        QCOMPARE(program.wait(), 130);
        VERIFY_CONTAINS(program.output(), "had been in the headers phase");
        QCOMPARE(loadRunFile(path)->calls.at(0).outcome, Outcome::Unknown);
    }

    void anUnwritableHomeStopsOnlyWhatNeedsIt()
    {
        // Permissions would not hold root back.
        const QStringList home{"HOME=/proc", "XDG_DATA_HOME=/proc/data", "XDG_CONFIG_HOME=/proc/config"};
        const RawServer server(RawServer::always(RawServer::response(200)));
        Program plain({"run", server.url()}, home);
        QCOMPARE(plain.wait(), 0);
        VERIFY_CONTAINS(plain.errors(), "not kept in the history");
        Program keyed({"run", server.url(), "--set", "idempotency.key=per-call", "--set", "idempotency.store=local"},
                      home);
        QCOMPARE(keyed.wait(), 1);
        VERIFY_CONTAINS(keyed.output(), "/proc/data");
        QCOMPARE(server.requests.size(), 1);
    }

    void runningOutOfPortsIsOurFault()
    {
        const RawServer server;
        Program program({"run", server.url(), "--json"},
                        {"LD_PRELOAD=" FAKE_RESOLVER_PATH, QString("NO_PORTS_FOR=%1").arg(server.serverPort())});
        const QJsonValue run = program.json();
        QCOMPARE(run["calls"][0]["attempts"][0]["error"]["kind"], "local");
        QCOMPARE(run["findings"][0]["code"], "client_saturated");
        VERIFY_CONTAINS(run["verdict"].toString(), "local ports");
        QCOMPARE(server.accepted, 0);
    }

    void aThousandStartsAndStopsLeakNothing()
    {
        RawServer server;
        // The server shares this heap, so it must keep nothing.
        server.onConnection = [](QSslSocket &socket) {
            connect(&socket, &QSslSocket::disconnected, &socket, &QObject::deleteLater);
        };
        const auto cycle = [&](int number) {
            const auto runner = startRun(
                scenarioWith(number % 4 == 0 ? "{{lab}}" : server.url(), {"load.concurrency=3", "lab.script=hang"}));
            QTest::qWait(number % 5);
            // Every third is destroyed in mid-run.
            if (number % 3 != 0) {
                runner->stop();
                finish(*runner);
            }
        };
        const auto settled = [&] {
            std::ignore = QTest::qWaitFor([&] { return server.open == 0; });
            QTest::qWait(300);

            return std::tuple(entriesOf("/proc/self/fd"), entriesOf("/proc/self/task"),
                              static_cast<qint64>(mallinfo2().uordblks));
        };
        for (int number = 0; number < 100; ++number)
            cycle(number);
        const auto [descriptors, threads, bytes] = settled();
        for (int number = 0; number < 1000; ++number)
            cycle(number);
        const auto [descriptorsAfter, threadsAfter, bytesAfter] = settled();
        QVERIFY(server.accepted > 500);
        QCOMPARE(server.open, 0);
        QVERIFY(descriptorsAfter <= descriptors && threadsAfter <= threads);
        QVERIFY2(bytesAfter - bytes < 256 * kibibyte, qPrintable(QString::number(bytesAfter - bytes)));
    }

    void whatIsTooLargeIsRefused_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *name, const QByteArray &content, const char *message) {
            QTest::newRow(name) << name << content << message;
        };
        const QByteArray deep(200'000, '[');
        row("deep.toml", "a = " + deep, "depth");
        row("dotted.toml", QByteArray("a.").repeated(200'000) + "a = 1", "nested");
        row("large.toml", QByteArray(17 * mebibyte, '#'), "larger than the most allowed");
        row("calls.toml", "[load]\ncalls = 99999999999", "load.calls");
        row("callers.toml", "[load]\nconcurrency = 1000000", "load.concurrency");
        QByteArray doubling = "request.url = 'http://127.0.0.1/{{v0}}'\n[vars]\nv15 = 'x'\n";
        for (int i = 0; i < 15; ++i)
            doubling += QString("v%1 = '%2'\n").arg(i).arg(QString("{{v%1}}").arg(i + 1).repeated(10)).toUtf8();
        row("doubling.toml", doubling, "request.url");
        row("deep.json", "{\"format\":1,\"calls\":[{\"a\":" + deep + QByteArray(deep.size(), ']') + "}]}", "damaged");
        row("deep.har", "{\"log\":" + deep, "nested");
    }

    void whatIsTooLargeIsRefused()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, content);
        QFETCH(const QString, message);
        Program program({name.endsWith("toml")  ? "run"
                         : name.endsWith("har") ? "import"
                                                : "show",
                         writeTo(m_folder.filePath(name), content)},
                        {}, memoryCap);
        QCOMPARE(program.wait(), 2);
        VERIFY_CONTAINS(program.errors(), message);
    }
};

const bool hardshipAdded = addSuite<HardshipTest>("hardship_test");

} // namespace stallscope::test

#include "hardship_test.moc"
