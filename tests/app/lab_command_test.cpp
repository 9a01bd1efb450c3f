#include "core/diagnosis/verdict.h"
#include "core/trace/run_file.h"
#include "tests/support/daemon.h"
#include "tests/support/runs.h"
#include "tests/support/served_lab.h"
#include "tests/support/suite.h"

#include <QTcpSocket>

namespace stallscope::test {
namespace {

int curl(const QStringList &arguments)
{
    return QProcess::execute("curl", QStringList{"-q", "-s", "-o", "/dev/null"} + arguments);
}

} // namespace

class LabCommandTest : public QObject {
    Q_OBJECT

private slots:
    void curlRetriesAPostWithoutAKey()
    {
        ServedLab lab({"--script", "503 times=3,201"});
        QVERIFY(lab.url.startsWith("http://127.0.0.1:"));
        QCOMPARE(curl({"--retry", "3", "-d", "amount=5", "-H", "Authorization: Bearer S3CRET", lab.url + "/charges"}),
                 0);
        const Trace trace = lab.stop();
        QCOMPARE(trace.calls.size(), 1U);
        const QString verdict = verdictOf(trace).sentence;
        QVERIFY2(verdict.contains(QRegularExpression("4 attempts, waiting 1(\\.\\d)? s, 2(\\.\\d)? s, 4(\\.\\d)? s "
                                                     "before retrying, repeating POST without a key")),
                 qPrintable(verdict));
        QCOMPARE(trace.calls[0].attempts[3].request.body, "amount=5");
        QCOMPARE(summarize(trace).effectCount, 1);
        QVERIFY(!contentOf(lab.path("run.json")).contains("S3CRET"));
    }

    void curlGivesUpAndChargesTwiceOverTls()
    {
        const QTemporaryDir folder;
        ServedLab lab({"--script", "hang,201", "--set", "lab.tls=true", "--save-cert", folder.filePath("lab.pem")});
        QCOMPARE(curl({"--retry", "1", "-m", "1", "-d", "x", "--cacert", folder.filePath("lab.pem"), lab.url}), 0);
        const Trace trace = lab.stop();
        QCOMPARE(story(trace.calls.at(0)), "closed@headers new client_retried | 201 new succeeded");
        VERIFY_CONTAINS(verdictOf(trace).sentence, "giving up on a request after");
        QCOMPARE(codesOf(trace), "duplicate_effect unsafe_retry hang");
        QCOMPARE(trace.connections.size(), 2U);
    }

    void urllib3sCallsAreToldApart()
    {
        ServedLab lab({"--script", "503,503,200"});
        const QString script =
            "import sys, urllib3\n"
            "pool = urllib3.PoolManager(retries=urllib3.Retry(3, status_forcelist=[503], backoff_factor=0.2, "
            "allowed_methods=None))\n"
            "for headers in ({}, {'Authorization': 'other'}, {'Idempotency-Key': 'a'}, {'Idempotency-Key': 'b'}, "
            "{'X-Request-ID': 'c'}):\n"
            "    assert pool.request('POST', sys.argv[1], body='same', headers=headers).status == 200\n";
        QCOMPARE(QProcess::execute("/usr/bin/python3", {"-c", script, lab.url}), 0);
        const Trace trace = lab.stop();
        QCOMPARE(trace.calls.size(), 5U);
        for (const Call &call : trace.calls) {
            QCOMPARE(call.attempts.size(), 3U);
            QVERIFY(call.attempts[1].decision->wait >= 390ms);
        }
        QCOMPARE(trace.calls[3].key, "b");
        QCOMPARE(trace.connections.size(), 1U);
        QCOMPARE(trace.connections[0].requests, 15);
    }

    void slowAndOversizedClientsAreLimited()
    {
        ServedLab lab({"--set", "lab.client_timeout=300ms", "--set", "lab.max_body=10"});
        const auto answerTo = [&](const QByteArray &bytes) {
            QTcpSocket socket;
            socket.connectToHost(QHostAddress::LocalHost, QUrl(lab.url).port());
            socket.write(bytes);
            return socket.waitForDisconnected() ? socket.readAll().mid(9, 3) : "still open";
        };
        QCOMPARE(answerTo(""), "");
        QCOMPARE(answerTo("GET / HTTP/1.1\r\nA:"), "408");
        QCOMPARE(answerTo("POST / HTTP/1.1\r\nContent-Length: 5\r\n\r\nab"), "408");
        QCOMPARE(answerTo("POST / HTTP/1.1\r\nContent-Length: 11\r\n\r\n"), "413");
        QCOMPARE(answerTo("POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nb\r\n0123456789a\r\n"), "413");
        QCOMPARE(answerTo("GET / HTTP/1.1\r\nA: " + QByteArray(256 * 1024 - 18, 'a')), "431");
        QCOMPARE(answerTo("nonsense\r\n\r\n"), "400");
        QCOMPARE(summarize(lab.stop()).effectCount, 0);
    }

    void badOptionsAreRefused()
    {
        for (const QStringList &options : {QStringList{"--script", "600"},
                                           {"--port", "x"},
                                           {"--set", "timeouts.dns=1s"},
                                           {"--set", "lab.address=x"}})
            QCOMPARE(Program(QStringList{"lab", "--for", "1ms"} + options).wait(), 2);
        QCOMPARE(Program({"lab", "--for", "1ms"}).wait(), 0);
    }
};

const bool labCommandAdded = addSuite<LabCommandTest>("lab_command_test");

} // namespace stallscope::test

#include "lab_command_test.moc"
