// libFuzzer's entry to every parser of ours. The first byte of an input picks the parser, unless the variable PARSER
// holds that digit.

#include "core/evidence/evidence.h"
#include "core/experiment/comparison.h"
#include "core/export/export.h"
#include "core/http/body_decoder.h"
#include "core/http/challenge.h"
#include "core/http/http1_reader.h"
#include "core/http/http2_fields.h"
#include "core/import/import.h"
#include "core/net/client_hello.h"
#include "core/policy/backoff.h"
#include "core/report/report.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/setting.h"
#include "core/scenario/template.h"
#include "core/server/http2_frames.h"
#include "core/server/watch_proxy.h"
#include "core/trace/encoded_secret_finder.h"
#include "core/trace/redactor.h"
#include "core/trace/run_file.h"
#include "core/transport/proxy_handshake.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QTcpSocket>
#include <QTemporaryFile>

namespace stallscope {
namespace {

/// What a reader makes of the bytes must not depend on how they are cut.
void readHttp1(const QByteArray &bytes)
{
    const auto read = [&](Http1Reader::Expect expect, qsizetype step) {
        using enum Http1Reader::Event;
        Http1Reader reader(expect);
        QByteArray body;
        for (qsizetype at = 0; at < bytes.size(); at += step) {
            QByteArrayView piece = QByteArrayView(bytes).sliced(at, std::min(step, bytes.size() - at));
            for (auto event = reader.next(piece); event != NeedMore; event = reader.next(piece)) {
                if (event == Body)
                    body += reader.body();
                if (event == End || event == Error)
                    return event == End ? "whole " + body : QByteArray();
            }
        }
        return QByteArray();
    };
    for (const auto expect :
         {Http1Reader::Expect::Request, Http1Reader::Expect::RelayedRequest, Http1Reader::Expect::Response}) {
        if (read(expect, 1) != read(expect, bytes.size()))
            qFatal("the cut changed the message");
    }
}

/// Lines of "name value" as a response's fields, and what is read from them.
void readFields(const QByteArray &bytes)
{
    const HttpRequest request{.method = "GET", .url = *HttpUrl::parse("https://a.test/b/c?d")};
    Headers fields;
    for (const QByteArray &line : bytes.split('\n')) {
        fields << Header{line.left(line.indexOf(' ')), line.mid(line.indexOf(' ') + 1)};
        const auto url = request.url.resolved(fields.last().value);
        if (url && std::ranges::any_of(url->text(), [](uchar byte) { return byte <= ' ' || byte >= 0x7f; }))
            qFatal("it cannot stand in a request line");
    }
    std::ignore = http2ResponseHead(fields);
    if (const auto challenge = Challenge::among(fields, "www-authenticate"))
        std::ignore = challenge->answer(request, "me", "secret", "1");
}

void readProxy(const QByteArray &bytes)
{
    for (const auto kind : {Proxy::Kind::Http, Proxy::Kind::Socks5}) {
        ProxyHandshake handshake({.kind = kind, .user = "me"}, Origin{true, "a.test", 443});
        for (const char &byte : bytes) {
            if (const auto step = handshake.read({&byte, 1}); step.open || step.failure)
                break;
        }
    }
}

/// As the watching proxy gets them from a client. It answers by itself, and dials nobody.
void readRequests(const QByteArray &bytes)
{
    std::ignore = readClientHello(bytes);
    FrameReader().feed(bytes, [](const Frame &frame, const Headers &fields) {
        std::ignore = frame.bytes() + fieldFrames(frame, fields).append(frame.content());
    });

    // It lasts to the end, so that its thread does not outlive the application.
    static WatchProxy *proxy = WatchProxy::start({.allowlist = ConnectionAllowlist()}, 1)->release();
    QTcpSocket client;
    client.connectToHost(QHostAddress::LocalHost, QUrl(proxy->url()).port());
    client.write(bytes);
    client.waitForBytesWritten(100);
    client.waitForReadyRead(2);
    client.abort();
    proxy->journal().take();
}

void readValues(const QByteArray &bytes)
{
    std::ignore = parseRetryAfter(bytes, QDateTime::fromSecsSinceEpoch(1'800'000'000));
    for (const char *coding : {"deflate", "gzip, br", "br", "zstd"})
        std::ignore = BodyDecoder({{"Content-Encoding", coding}}, 100).append(bytes);
    EncodedSecretFinder echoes;
    echoes.add("ab/cd+ef=0123456789");
    std::ignore = echoes.replaced(bytes, "x", false);
    std::ignore = Redactor().body(bytes, false);
    std::ignore = Template::outline(bytes, {{"a", bytes}});
    Scenario scenario;
    for (const Setting &setting : allSettings())
        std::ignore = setting.write(scenario, QString(bytes));
}

void checkSaves(const Scenario &scenario)
{
    if (const auto again = parseScenario(scenarioText(scenario), {}); !again)
        qFatal("it does not read back: %s", qPrintable(again.error().text()));
}

void readScenario(const QByteArray &bytes)
{
    auto scenario = parseScenario(bytes, {});
    if (!scenario)
        return;
    checkSaves(*scenario);
    std::ignore = applyText(*scenario, "timeouts.headers", "7s");
    std::ignore = applyText(*scenario, "request.headers", "A: b");
    std::ignore = editedScenarioFile(bytes, *scenario, {});
}

void readImport(const QByteArray &bytes)
{
    if (const Imports requests = importRequests(bytes, {})) {
        std::ignore = requests->front().label();
        checkSaves(requests->front().scenario);
    }
}

/// Whatever opens must also be fit to show: a run file, a log, a capture or a HAR file.
void readRun(const QByteArray &bytes)
{
    QTemporaryFile file;
    if (!file.open() || file.write(bytes) < 0 || !file.flush())
        return;
    const auto trace = loadRun(file.fileName());
    if (!trace)
        return;
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    writeRun(out, *trace);
    for (const ExportFormat format : allValues<ExportFormat>()) {
        if (checkExport(*trace, format))
            exportRun(out, *trace, format);
    }
    const auto shared = std::make_shared<const Trace>(*trace);
    compareRuns({shared, shared});
}

} // namespace
} // namespace stallscope

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    static const QCoreApplication application(*argc, *argv);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    using namespace stallscope;
    constexpr std::array parsers{readHttp1,    readFields, readProxy, readValues,
                                 readScenario, readImport, readRun,   readRequests};
    static const QByteArray only = qgetenv("PARSER");
    if (size > 0)
        parsers.at(static_cast<uchar>((only.isEmpty() ? data[0] : only[0]) - '0') %
                   parsers.size())(QByteArray(data + 1, static_cast<qsizetype>(size) - 1));
    return 0;
}
