// libFuzzer's entry to every parser of ours. The first byte of an input picks the parser.

#include "core/experiment/comparison.h"
#include "core/export/export.h"
#include "core/http/body_decoder.h"
#include "core/http/http1_reader.h"
#include "core/import/import.h"
#include "core/policy/backoff.h"
#include "core/report/report.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/setting.h"
#include "core/scenario/template.h"
#include "core/trace/redactor.h"
#include "core/trace/run_file.h"
#include "core/transport/http2_frames.h"
#include "core/transport/proxy_handshake.h"

#include <QBuffer>
#include <QCoreApplication>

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
    for (const auto expect : {Http1Reader::Expect::Request, Http1Reader::Expect::Response}) {
        if (read(expect, 1) != read(expect, bytes.size()))
            qFatal("the cut changed the message");
    }
}

void readHttp2(const QByteArray &bytes)
{
    FrameSplitter splitter;
    splitter.append(bytes);
    while (auto frame = splitter.next())
        std::ignore =
            std::tuple(frame->content().toByteArray(), frame->word(4), frame->streamLimit(), markSchemeSecure(*frame));
}

void readProxy(const QByteArray &bytes)
{
    for (const auto kind : {Proxy::Kind::Http, Proxy::Kind::Socks5}) {
        ProxyHandshake handshake({.kind = kind, .user = "me"}, Origin::of(QUrl("https://a.test")));
        for (const char &byte : bytes) {
            if (const auto step = handshake.read({&byte, 1}); step.open || step.failure)
                break;
        }
    }
}

void readValues(const QByteArray &bytes)
{
    std::ignore = parseRetryAfter(bytes, QDateTime::fromSecsSinceEpoch(1'800'000'000));
    std::ignore = BodyDecoder("deflate", 100).append(bytes);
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
    if (const auto scenario = parseScenario(bytes, {}))
        checkSaves(*scenario);
}

void readImport(const QByteArray &bytes)
{
    if (const Imports requests = importRequests(bytes, {})) {
        std::ignore = requests->front().label();
        checkSaves(requests->front().scenario);
    }
}

/// Whatever opens must also be fit to show.
void readRun(const QByteArray &bytes)
{
    const auto trace = parseRunFile(bytes, {});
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
    constexpr std::array parsers{readHttp1, readHttp2, readProxy, readValues, readScenario, readImport, readRun};
    if (size > 0)
        parsers.at(static_cast<uchar>(data[0] - '0') %
                   parsers.size())(QByteArray(data + 1, static_cast<qsizetype>(size) - 1));
    return 0;
}
