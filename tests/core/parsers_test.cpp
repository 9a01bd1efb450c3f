#include "core/http/http1_reader.h"
#include "core/http/url.h"
#include "core/report/facts.h"
#include "core/report/indented_json.h"
#include "tests/support/suite.h"

namespace stallscope::test {

class ParsersTest : public QObject {
    Q_OBJECT

private slots:
    void aResponseReadsTheSameInPiecesOfAnySize()
    {
        const QByteArray wire =
            "\r\nHTTP/1.1 100 Go\r\n\r\nHTTP/1.1 200 OK\r\nA: b\r\n c\r\nTransfer-Encoding: chunked\r\n\r\n"
            "A\r\n0123456789\r\n1\r\n\n\r\n0\r\nT: 1\r\n\r\n";
        for (qsizetype size = 1; size <= wire.size(); ++size) {
            Http1Reader reader(Http1Reader::Expect::Response);
            QByteArray log;
            for (qsizetype at = 0; at < wire.size(); at += size) {
                QByteArrayView piece = QByteArrayView(wire).sliced(at, std::min(size, wire.size() - at));
                for (auto event = reader.next(piece); event != Http1Reader::Event::NeedMore;
                     event = reader.next(piece)) {
                    log += event == Http1Reader::Event::Body ? reader.body().toByteArray()
                                                             : '<' + QByteArray::number(reader.head().status) + '>';
                    if (event == Http1Reader::Event::End || event == Http1Reader::Event::Error)
                        break;
                }
            }
            QCOMPARE(log + reader.error(), "<100><200>0123456789\n<200>");
            QCOMPARE(findHeader(reader.head().headers, "a"), "b c");
        }
    }

    /// RFC 3986, 5.4.
    void referencesResolve()
    {
        const HttpUrl base = *HttpUrl::parse("http://a/b/c/d;p?q");
        const std::map<QByteArray, QByteArray> examples{{"g", "/b/c/g"},
                                                        {"./g", "/b/c/g"},
                                                        {"g/", "/b/c/g/"},
                                                        {"/g", "/g"},
                                                        {"?y", "/b/c/d;p?y"},
                                                        {"#s", "/b/c/d;p?q"},
                                                        {"g?y#s", "/b/c/g?y"},
                                                        {"", "/b/c/d;p?q"},
                                                        {".", "/b/c/"},
                                                        {"..", "/b/"},
                                                        {"../../../g", "/g"},
                                                        {"/./g", "/g"},
                                                        {"g..", "/b/c/g.."},
                                                        {"g;x=1/../y", "/b/c/y"},
                                                        {"g?y/../x", "/b/c/g?y/../x"},
                                                        {"%2e%2e/%7e", "/b/c/%2e%2e/%7e"}};
        for (const auto &[reference, target] : examples)
            QCOMPARE(base.resolved(reference)->text(), "http://a" + target);
        QCOMPARE(base.resolved("//g:8")->text(), "http://g:8/");
        QVERIFY(!base.resolved("file:///etc/passwd"));
    }

    void quantities()
    {
        for (const char *text : {"250ms", "1.5s", "90s", "2m", "24h", "0.5ms", "0s"})
            QCOMPARE(durationSetting(*parseDuration(text)), text);
        for (const char *text : {"-1s", "1e9s", "999h", "s", "nan", "1,5s"})
            QVERIFY(!parseDuration(text));
        QCOMPARE(*parseSize("1.5 kib"), 1536);
        QCOMPARE(formatDuration(999'700us) + formatDuration(12'345us), "1 s12.3 ms");
        QStringList shares;
        for (const double share : {0.0, 0.00002, 0.004, 0.5, 0.987, 0.999, 0.9999, 1.0, 1.9})
            shares << formatPercent(share);
        QCOMPARE(shares.join(' '), "0% 0.002% 0.4% 50% 99% 99.9% 99.99% 100% 190%");
    }

    void bodiesAreShownAsSent()
    {
        const QByteArray json = "{\"z\":12345678901234567890,\"a\":[\"\\\"{\",{}]}";
        QCOMPARE(bodyText(json), json);
        QCOMPARE(indentedJson(json), "{\n  \"z\": 12345678901234567890,\n  \"a\": [\n    \"\\\"{\",\n    {}\n  ]\n}");
        QVERIFY(bodyText("\x89PNG").startsWith("0000 89 50 4e 47"));
    }
};

const bool parsersAdded = addSuite<ParsersTest>("parsers_test");

} // namespace stallscope::test

#include "parsers_test.moc"
