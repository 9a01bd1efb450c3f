#include "core/scenario/scenario_file.h"
#include "core/scenario/setting.h"
#include "tests/support/daemon.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QStringEncoder>

namespace stallscope::test {

class ScenarioTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void everyDefaultReadsBack()
    {
        for (const Setting &setting : allSettings()) {
            Scenario scenario;
            QVERIFY2(applyText(scenario, setting.key, setting.text({})), qPrintable(setting.key));
            const auto again = parseScenario(scenarioText(scenario), {});
            QVERIFY2(again && again->chosen.contains(setting.key) && setting.isDefault(*again),
                     qPrintable(setting.key));
        }
    }

    void onlyWhatWasSetIsSaved()
    {
        Scenario scenario;
        QVERIFY(applyText(scenario, "timeouts.headers", "1500 ms") &&
                applyText(scenario, "retry.statuses", "[429, 503]"));
        QCOMPARE(scenarioText(scenario),
                 "format = 1\n\n[timeouts]\nheaders = \"1.5s\"\n\n[retry]\nstatuses = [429, 503]\n");
    }

    void statusesComeInRanges()
    {
        Scenario scenario;
        QVERIFY(applyText(scenario, "retry.statuses", "429, 500..501, 503..599, 504"));
        QCOMPARE(scenario.retry.statuses.size(), 100U);
        QCOMPARE(std::ranges::count(scenario.retry.statuses, 502), 0);
        VERIFY_CONTAINS(scenarioText(scenario), R"(statuses = [429, 500, 501, "503..599"])");
        QCOMPARE(parseScenario(scenarioText(scenario), {})->retry.statuses, scenario.retry.statuses);
        for (const char *wrong : {"599..500", "500..600", "500..", "..500", "200..599", "500..510..520"})
            QVERIFY2(!applyText(scenario, "retry.statuses", wrong), wrong);
    }

    void anyTextSurvivesSaving()
    {
        QRandomGenerator random(1);
        const QStringList pieces{"\"", "'",    "\\",   "\n", "\r",     "\t", " ",     "é",
                                 "#",  "\x01", "\x7f", "😀", "\"\"\"", "a",  "\u2028"};
        for (int round = 0; round < 2000; ++round) {
            QString text;
            for (int i = random.bounded(7); i > 0; --i)
                text += pieces[random.bounded(pieces.size())];
            Scenario scenario;
            QVERIFY(applyValue(scenario, "request.body", text));
            const auto again = parseScenario(scenarioText(scenario), {});
            QVERIFY2(again, qPrintable(scenarioText(scenario)));
            QCOMPARE(again->request.body, text);
        }
    }

    void filesAsPeopleSaveThem()
    {
        const QString text = "[Request]\r\nURL = 'http://é.test/'\r\nbody_file = 'data/a.json'\r\n[retry]\r\nJitter = "
                             "'NONE'\r\n[tls]\r\nmin_version = 1.3";
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
            const auto scenario = loadScenario(
                writeTo(m_folder.filePath("a.toml"), QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text)));
            QVERIFY(scenario);
            QCOMPARE(scenario->request.url, "http://é.test/");
            QCOMPARE(scenario->request.bodyFile, m_folder.filePath("data/a.json"));
            QCOMPARE(scenario->retry.jitter, Jitter::None);
            QCOMPARE(scenario->tls.minVersion, TlsVersion::V13);
            VERIFY_CONTAINS(scenarioText(*scenario, m_folder.filePath("data")), "body_file = \"a.json\"");
        }
    }

    void mistakes_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *text, const char *message) { QTest::newRow(message) << text << message; };
        row("[timeouts]\nheaders = 5", "f:2: timeouts.headers: 5 needs a unit");
        row("[timeouts]\n\nconect = '1s'",
            "f:3: timeouts.conect: there is no such setting; did you mean timeouts.connect?");
        row("url = 'x'", "did you mean request.url?");
        row("[retry]\nmax_attempts = 0", "f:2: retry.max_attempts: \"0\" is not a whole number from 1 to 1000");
        row("[retry]\nstatuses = 503", "must be a list");
        row("[request.headers]\nA = 'b'", "f:1: request.headers: this must be a list");
        row("[lab]\nscript = ['200 dely=1s']", "f:2: lab.script: in step \"200 dely=1s\"");
        row("future = 1\nformat = 2", "f:2: format: this file has format 2");
        row("name = 'a'\nname = ", "f:2: ");
    }

    void mistakes()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        const auto scenario = parseScenario(text, "f");
        QVERIFY(!scenario);
        VERIFY_CONTAINS(scenario.error().text(), message);
    }

    void variables()
    {
        Environment environment{QProcessEnvironment()};
        environment.variables.insert("E", "{{a}}");
        const QMap<QString, QString> vars{{"a", "{{ b }}-{{call}}"}, {"b", "B"}, {"loop", "{{loop}}"}};
        QCOMPARE(Template::parse("{{a}} {{env.E}} {{{{a}} {{lab}}", vars, environment)->expand({7, "L"}),
                 "B-7 {{a}} {{a}} L");
        for (const char *text : {"{{loop}}", "{{env.UNSET}}", "{{open", "{{secret.X}}"})
            QVERIFY(!Template::parse(text, vars, environment));
    }

    void harmIsStatedFirst_data()
    {
        QTest::addColumn<QString>("host");
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char *host, const char *settings, const char *warning) {
            QTest::addRow("%s %s", host, settings) << host << settings << warning;
        };
        row("far.test", "request.method=POST", "");
        row("far.test", "request.method=POST idempotency.key=per-call", "");
        row("far.test", "load.calls=100", "");
        row("far.test", "load.calls=101", "up to 303 GET");
        row("far.test", "request.method=delete load.burst=2", "up to 6 DELETE");
        row("far.test", "request.method=POST retry.unsafe=true", "up to 3 POST");
        row("far.test", "request.method=POST idempotency.key=per-attempt", "up to 3 POST");
        row("localhost", "request.method=POST load.calls=999", "");
        row("localhost", "load.calls=999 network.resolve=localhost:80:192.0.2.1", "up to 2997");
        row("localhost", "load.calls=999 network.proxy=far.test:3128", "up to 2997");
        row("127.0.0.1.far.test", "load.calls=999", "up to 2997");
    }

    void harmIsStatedFirst()
    {
        QFETCH(const QString, host);
        QFETCH(const QString, settings);
        QFETCH(const QString, warning);
        const auto stated = harmOf(std::array{*Plan::make(scenarioWith("http://" + host, settings.split(' ')))});
        QCOMPARE(stated.has_value(), !warning.isEmpty());
        VERIFY_CONTAINS(stated.value_or(""), warning);
    }
};

const bool scenarioAdded = addSuite<ScenarioTest>("scenario_test");

} // namespace stallscope::test

#include "scenario_test.moc"
