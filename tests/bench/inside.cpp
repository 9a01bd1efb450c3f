// The measurements that bench.py cannot take from outside the program.

#include "core/base/clock.h"
#include "core/base/tr.h"
#include "core/diagnosis/analysis.h"
#include "core/report/report.h"
#include "core/trace/run_file.h"
#include "ui/common/dialogs.h"
#include "ui/common/theme.h"
#include "ui/timeline/timeline_model.h"
#include "ui/tools/compare_page.h"
#include "ui/window/main_window.h"

#include <QAction>
#include <QApplication>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QScrollBar>
#include <QSettings>
#include <QTabBar>
#include <QTest>
#include <QThread>
#include <QTreeView>
#include <QWindow>

#include <QAbstractButton>
#include <QTableView>
#include <QTemporaryDir>
#include <cstdio>

namespace stallscope {
namespace {

double millisecondsOf(const std::function<void()> &work)
{
    const Clock clock;
    work();
    return toMilliseconds(clock.now());
}

void printJson(const QJsonObject &figures)
{
    std::puts(QJsonDocument(figures).toJson().constData());
}

/// Each frame is a step and everything that it causes, at 60 steps a second.
QJsonArray framesOf(const std::function<void(int)> &step)
{
    QJsonArray frames;
    for (int frame = 0; frame < 200; ++frame) {
        const double spent = millisecondsOf([&] {
            step(frame);
            QCoreApplication::processEvents();
            QCoreApplication::processEvents();
        });
        frames.append(spent);
        QThread::usleep(std::max(0, qRound(1000 * (16.7 - spent))));
    }
    return frames;
}

/// Exports with no question asked.
struct BenchDialogs : NativeDialogs {
    QString fileToSave(QWidget *, const QString &, const QString &) override { return folder.filePath("export"); }
    QTemporaryDir folder;
};

/// The longest that the window's thread is kept from its events, from the action until its work is done and shown.
double stallOf(const MainWindow &window, const std::function<void()> &act, double *took = nullptr)
{
    const auto *isWorking = window.findChild<QWidget *>("cancelJob");
    const Clock clock;
    double stall = millisecondsOf(act);
    for (Duration worked = clock.now(); clock.now() < worked + 1500ms; QThread::usleep(500)) {
        stall = std::max(stall, millisecondsOf([] { QCoreApplication::processEvents(); }));
        worked = isWorking->isVisible() ? clock.now() : worked;
        if (took)
            *took = toMilliseconds(worked);
    }
    return stall;
}

QJsonObject stallsOfActions(MainWindow &window)
{
    QJsonObject stalls;
    for (const QString name :
         {"export.csv", "export.html", "copy.markdown", "connections", "breakdown", "timeline", "zoomIn", "advice"})
        stalls[name] = stallOf(window, [&] { window.findChild<QAction *>("action." + name)->trigger(); });
    window.currentTab().showResults();
    stalls["filter"] = stallOf(window, [&] { window.currentTab().view().setFilterText("5xx"); });
    window.currentTab().view().setFilterText({});
    stalls["sort"] = stallOf(window, [&] {
        window.findChild<QTreeView *>("timeline")->sortByColumn(TimelineModel::Took, Qt::DescendingOrder);
    });
    const auto trace = window.currentTab().view().sharedTrace();
    stalls["compare"] = stallOf(window, [&] {
        static_cast<ComparePage *>(window.currentTab().openTool(Tool::Compare))->showRuns({trace, trace});
    });
    return stalls;
}

void openAndScroll(MainWindow &window)
{
    window.findChild<QAction *>("action.history")->trigger();
    window.findChild<QTableView *>("history.table")->selectRow(0);
    double opening = 0;
    const double stall =
        stallOf(window, [&] { window.findChild<QAbstractButton *>("history.open")->click(); }, &opening);
    QScrollBar *bar = window.findChild<QTreeView *>("timeline")->verticalScrollBar();
    printJson({{"open", opening},
               {"rows", bar->maximum()},
               {"open_stall", stall},
               {"analyse", millisecondsOf([&] { analysisOf(*window.currentTab().view().trace()); })},
               {"frames", framesOf([&](int frame) { bar->setValue(bar->maximum() / 200 * (frame * 37 % 200)); })},
               {"stalls", stallsOfActions(window)}});
}

void runScrollAndZoom(MainWindow &window, const QString &scenario)
{
    const auto trigger = [&](const QString &name) { window.findChild<QAction *>("action." + name)->trigger(); };
    window.open(scenario);
    QTest::qWait(300);

    double stall = 0;
    Clock sinceTick;
    QTimer heartbeat;
    QEventLoop loop;
    int ticksAfter = 0;
    heartbeat.setTimerType(Qt::PreciseTimer);
    heartbeat.callOnTimeout(&loop, [&] {
        stall = std::max(stall, toMilliseconds(std::exchange(sinceTick, {}).now()));
        // The findings and the history come after the last call.
        if (window.currentTab().view().trace() && window.currentTab().view().trace()->finished && ++ticksAfter == 1500)
            loop.quit();
    });
    heartbeat.start(2ms);
    trigger("run");
    loop.exec();
    heartbeat.stop();
    if (window.currentTab().view().summary().succeeded !=
        window.currentTab().view().trace()->scenario.load.totalCalls())
        qFatal("some calls failed");

    QJsonObject figures{{"stall", stall}};
    for (const QString view : {"timeline", "connections"}) {
        trigger(view);
        QTest::qWait(300);
        QScrollBar *bar = window.findChild<QTreeView *>(view)->verticalScrollBar();
        figures["scroll the " + view] =
            framesOf([&](int frame) { bar->setValue(bar->maximum() * (frame * 37 % 200) / 200); });
        figures["zoom the " + view] = framesOf([&](int frame) { trigger(frame / 10 % 2 == 0 ? "zoomIn" : "zoomOut"); });
    }
    printJson(figures);
}

} // namespace
} // namespace stallscope

int main(int argc, char **argv)
{
    using namespace stallscope;
    const QByteArray mode = argc > 1 ? argv[1] : "";

    // As the program does.
    qputenv("QT_NO_THREADED_GLIB", "1");
    const QApplication application(argc, argv);
    installTranslations();
    installStyle();
    QSettings settings("stallscope", "bench");
    BenchDialogs dialogs;
    MainWindow window(settings, dialogs);
    window.show();
    while (!window.windowHandle()->isExposed())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::processEvents();
    if (mode == "start")
        std::printf("%lld\n", QDateTime::currentMSecsSinceEpoch());
    else if (mode == "history")
        openAndScroll(window);
    else
        runScrollAndZoom(window, QApplication::arguments().value(2));
    return 0;
}
