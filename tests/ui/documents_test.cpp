#include "core/scenario/scenario_file.h"
#include "tests/support/daemon.h"
#include "tests/support/driven_window.h"
#include "tests/support/raw_server.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QSaveFile>

namespace stallscope::test {

class DocumentsTest : public QObject {
    Q_OBJECT

    static constexpr auto commented = "# Ours\nformat = 1\n\n[timeouts]\nheaders = '777ms' # measured\n\n"
                                      "[request]\nurl = '{{lab}}/a?token=OLD-TOKEN'\n";

    static QString opened(const DrivenWindow &app)
    {
        const QString path = writeTo(app.folder.filePath("a.toml"), commented);
        app.window->open(path);
        return path;
    }

    static void replaceFile(const QString &path, const QByteArray &content)
    {
        QSaveFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(content) > 0 && file.commit());
    }

private slots:
    void savingKeepsCommentsAndValuesUnderAPreset()
    {
        DrivenWindow app;
        const QString path = opened(app);
        app.trigger("save");
        QCOMPARE(contentOf(path), commented);
        QTest::keyClick(app.find<QComboBox>("preset"), Qt::Key_U);
        app.trigger("save");
        QCOMPARE(contentOf(path), QByteArray(commented).replace("= 1\n", "= 1\npreset = \"urllib3\"\n"));
        app.restart();
        QCOMPARE(app.find<QLineEdit>("timeouts.headers")->text(), "777ms");
        QCOMPARE(app.dialogs.typedCredentials, 0);
    }

    void anotherEditorsChangesAreKept()
    {
        DrivenWindow app;
        const QString path = opened(app);
        QByteArray theirs = QByteArray(commented) + "[pool]\nmax_idle = 7\n";
        replaceFile(path, theirs);
        QTRY_COMPARE(app.find<QLineEdit>("pool.max_idle")->text(), "7");
        QCOMPARE(app.dialogs.conflicts, QStringList());

        app.type("timeouts.headers", "2s");
        app.dialogs.conflict = Dialogs::Conflict::Cancel;
        replaceFile(path, theirs.replace("= 7", "= 8"));
        QTRY_COMPARE(app.dialogs.conflicts, QStringList("timeouts.headers / pool.max_idle"));
        app.trigger("save");
        QCOMPARE(contentOf(path), theirs);
        app.dialogs.conflict = Dialogs::Conflict::KeepBoth;
        app.trigger("save");
        QCOMPARE(contentOf(path), theirs.replace("'777ms'", "\"2s\""));

        app.dialogs.confirms = false;
        replaceFile(path, theirs += "[half");
        app.trigger("save");
        QCOMPARE(contentOf(path), theirs);
    }

    void aTypedCredentialGoesToTheKeychain()
    {
        DrivenWindow app;
        const QString path = opened(app);
        app.type("network.proxy", "http://me:hunter2@proxy.test:1");
        app.dialogs.credentials = Dialogs::Credentials::Cancel;
        app.trigger("save");
        QCOMPARE(contentOf(path), commented);
        app.dialogs.credentials = Dialogs::Credentials::Keychain;
        app.trigger("save");
        QCOMPARE(app.dialogs.typedCredentials, 1);
        QCOMPARE(contentOf(path),
                 QByteArray(commented) + "\n[network]\nproxy = \"http://me:{{secret.proxy}}@proxy.test:1\"\n");
    }

    void aComparedRunComesWithItsSettings()
    {
        const DrivenWindow app;
        const QString path = opened(app);
        app.trigger("compare");
        app.type("compare.values", "0, 5");
        app.click("compare.start");
        QTRY_VERIFY_WITH_TIMEOUT(!app.label("compare.verdict").isEmpty(), 20'000);
        app.click("compare.openB");
        QCOMPARE(app.trace()->scenario.pool.maxIdlePerHost, 5);
        app.trigger("save");
        QCOMPARE(contentOf(path), QByteArray(commented) + "\n[pool]\nmax_idle_per_host = 5\n");
    }

    void anExamplesNameStaysWithTheExample()
    {
        const RawServer server(RawServer::always(RawServer::response(200)));
        const DrivenWindow app;
        app.runExample("flaky-upstream");
        QVERIFY(app.finishes());
        app.type("request.url", server.url());
        app.click("runButton");
        QVERIFY(app.finishes());
        QCOMPARE(server.requests.size(), 1);
        QCOMPARE(app.trace()->scenario.name + app.trace()->scenario.notes, "");
    }

    void aMistakeInJsonIsMarked()
    {
        const DrivenWindow app;
        app.trigger("request");
        auto *body = app.find<QPlainTextEdit>("request.body");
        QTest::keyClicks(body, "{\"a\": 1,}");
        VERIFY_CONTAINS(app.label("request.body.problem"), "a comma that nothing follows");
        QCOMPARE(body->extraSelections().value(0).cursor.selectedText(), ",");
    }
};

const bool documentsAdded = addSuite<DocumentsTest>("documents_test");

} // namespace stallscope::test

#include "documents_test.moc"
