#include "core/scenario/examples.h"
#include "core/scenario/json_body.h"
#include "core/scenario/scenario_diff.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/setting.h"
#include "tests/support/daemon.h"
#include "tests/support/raw_server.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace stallscope::test {

class ScenarioEditTest : public QObject {
    Q_OBJECT

    /// An edit with no equals sign removes the key.
    static QByteArray edited(const QByteArray &content, const QStringList &edits)
    {
        Scenario scenario = *decodeScenario(content, "/a/b.toml");
        for (const QString &edit : edits) {
            if (!edit.contains('='))
                scenario = withValuesOf(scenario, {}, {edit});
            else if (edit.startsWith("preset="))
                scenario = *withPresetBeneath(scenario, edit.mid(7));
            else
                std::ignore = applyText(scenario, edit.section('=', 0, 0), edit.section('=', 1));
        }
        const auto result = editedScenarioFile(content, scenario, "/a/b.toml");
        return result ? *result : result.error().text().toUtf8();
    }

private slots:
    void onlyWhatWasEditedChanges_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QStringList>("edits");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char *name, const char *before, const QStringList &edits, const char *after) {
            QTest::newRow(name) << QByteArray(before) << edits << QByteArray(after);
        };
        row("a value", "# é😀\n[Timeouts]\n  headers  =  '1s'  # [why] \"\ntls='2s'", {"timeouts.headers=2s"},
            "# é😀\n[Timeouts]\n  headers  =  \"2s\"  # [why] \"\ntls='2s'");
        row("a new key", "[pool] # a\n  max_idle = 1 # b\n\n# c\n[tls]\n", {"pool.max_per_host=2", "tls.verify=false"},
            "[pool] # a\n  max_idle = 1 # b\n  max_per_host = 2\n\n# c\n[tls]\nverify = false\n");
        row("a new table", "format = 1\n# end", {"load.calls=3", "name=n"},
            "format = 1\nname = \"n\"\n# end\n\n[load]\ncalls = 3\n");
        row("removed", "[pool]\nmax_idle = 1 # why\nmax_per_host = 2\n", {"pool.max_idle", "pool.max_per_host"},
            "[pool]\n# why\n");
        row("dotted", "load.calls = 2\n[tls]\n", {"load.pause=1s"}, "load.calls = 2\nload.pause = \"1s\"\n[tls]\n");
        row("inline", "load = { calls = 2, burst = 2 }\n", {"load.calls", "load.pause=1s"},
            "load = { burst = 2, pause = \"1s\" }\n");
        row("a list", "[request]\nheaders = [\n  'A: 1', # a\n  # b\n  'B: 1',\n  'C: 1' # c\n]\n",
            {"request.headers=A: 2, C: 1, D: 1"},
            "[request]\nheaders = [\n  \"A: 2\", # a\n  # b\n  'C: 1', # c\n  \"D: 1\"\n]\n");
        row("a short list", "retry.statuses = [500, 503]", {"retry.statuses=429,500"}, "retry.statuses = [429, 500]");
        row("long strings", "notes = '''\n[load]\n'''\nname = \"\"\"a\\\"\"\"\"\n", {"name=b"},
            "notes = '''\n[load]\n'''\nname = \"b\"\n");
        row("variables", "[vars]\nA = 1\n\"a\" = 1979-05-27 07:32:00\n", {"vars.a=x", "vars.b=y"},
            "[vars]\nA = 1\n\"a\" = \"x\"\nb = \"y\"\n");
        row("Windows", "\xef\xbb\xbf[request]\r\nurl = 'u'\r\n", {"request.body=a\nb"},
            "\xef\xbb\xbf[request]\r\nurl = 'u'\r\nbody = \"\"\"\r\na\r\nb\"\"\"\r\n");
        row("a preset", "format = 1\n[timeouts]\nheaders = '777ms'\ntls = '5s'\n", {"preset=go-default"},
            "format = 1\npreset = \"go-default\"\n[timeouts]\nheaders = '777ms'\ntls = '5s'\n");
        row("a path", "tls.ca_file = './x/../ca.pem'\n", {"request.body_file=/a/c/d"},
            "tls.ca_file = './x/../ca.pem'\n\n[request]\nbody_file = \"c/d\"\n");
    }

    void onlyWhatWasEditedChanges()
    {
        QFETCH(const QByteArray, before);
        QFETCH(const QStringList, edits);
        QTEST(edited(before, edits), "after");
        QCOMPARE(edited(before, {}), before);
        const QByteArray wide =
            QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(QString(before));
        QCOMPARE(edited(wide, {}), wide);
    }

    void anyExampleCanBeEditedIntoAnother()
    {
        for (const QString &from : exampleNames()) {
            for (const QString &to : exampleNames()) {
                const auto file = editedScenarioFile(contentOf(":/examples/" + from + ".toml"), *loadExample(to), "a");
                QVERIFY2(file, qPrintable(from + " to " + to));
                QCOMPARE(scenarioToJson(*decodeScenario(*file, "a")), scenarioToJson(*loadExample(to)));
            }
        }
    }

    void aQuotedFormatIsExplained()
    {
        VERIFY_CONTAINS(loadScenario(SOURCE_PATH "/tests/data/misread/quoted-format.toml").error().text(),
                        "drop the quotes");
    }

    void brokenJsonGoesAsJsonAndIsPointedOut()
    {
        const RawServer server(RawServer::always(RawServer::response(200)));
        const QString body = "{\"n\": {{call}},\n \"a\": 1,\n}";
        QCOMPARE(codesOf(run(server.url(), {"request.body=" + body}), Severity::Note), "bad_json");
        QCOMPARE(server.requests[0].header("content-type"), "application/json");
        QCOMPARE(findJsonMistake({.request = {.body = body}})->position, body.lastIndexOf(','));
        QVERIFY(!findJsonMistake({.request = {.body = "{\"n\": {{call}}, \"t\": \"{{env.T}}\"}"}}));
        QVERIFY(!findJsonMistake({.request = {.headers = {"Content-Type: application/x-ndjson"}, .body = "{}\n{}"}}));
        QCOMPARE(usualContentType("[0][id]=1", {}), "application/x-www-form-urlencoded");
    }
};

const bool scenarioEditAdded = addSuite<ScenarioEditTest>("scenario_edit_test");

} // namespace stallscope::test

#include "scenario_edit_test.moc"
