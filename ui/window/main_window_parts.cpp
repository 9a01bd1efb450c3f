#include "core/scenario/examples.h"
#include "ui/common/theme.h"
#include "ui/composer/request_bar.h"
#include "ui/composer/request_editor.h"
#include "ui/faults/fault_pages.h"
#include "ui/results/results_page.h"
#include "ui/results/verdict_banner.h"
#include "ui/settings/settings_pane.h"
#include "ui/tools/audit_page.h"
#include "ui/tools/history_page.h"
#include "ui/tools/keys_page.h"
#include "ui/tools/probe_page.h"
#include "ui/tools/secrets_page.h"
#include "ui/window/export_menu.h"
#include "ui/window/main_window.h"
#include "ui/window/notice_bar.h"
#include "ui/window/welcome_page.h"
#include "ui/tools/diagnose_page.h"
#include "ui/tools/advice_page.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QMenuBar>
#include <QMessageBox>
#include <QProgressBar>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>

namespace stallscope {

namespace {

QAction *addCommand(QMenu *menu, const QString &id, const QString &text, const QList<QKeySequence> &keys,
                    const std::function<void()> &act)
{
    QAction *action = menu->addAction(text, menu, act);
    action->setObjectName("action." + id);
    action->setShortcuts(keys);
    return action;
}

} // namespace

void MainWindow::buildPanes()
{
    m_bar = new RequestBar(m_draft);
    m_errors = new NoticeBar("error", Tone::Bad);
    m_leftOut = new NoticeBar("leftOut", Tone::Warning);
    m_offer = new NoticeBar("offer", Tone::Neutral, tr("Move to the keychain"));
    m_pane = new SettingsPane(m_draft);
    buildPages();

    auto *splitter = new QSplitter;
    splitter->setObjectName("settingsSplitter");
    splitter->setHandleWidth(8);
    splitter->addWidget(m_pane);
    splitter->addWidget(m_pages);
    splitter->setStretchFactor(1, 1);
    splitter->setCollapsible(1, false);
    splitter->setSizes({m_pane->minimumWidth(), 1000});

    setCentralWidget(new QWidget);
    auto *layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins(10, 6, 10, 0);
    layout->setSpacing(8);
    for (QWidget *bar : std::initializer_list<QWidget *>{m_bar, m_errors, m_leftOut, m_offer})
        layout->addWidget(bar);
    layout->addWidget(splitter, 1);

    m_status = new Label({}, Tone::Neutral);
    m_status->setObjectName("status");
    m_status->setIndent(8);
    m_progress = new QProgressBar;
    name(m_progress, "progress", tr("Calls done"));
    m_progress->setFixedSize(200, fontMetrics().height());
    statusBar()->addWidget(m_status, 1);
    statusBar()->addPermanentWidget(m_progress);

    connect(m_bar, &RequestBar::runAsked, this, [this] { run(); });
    connect(m_bar, &RequestBar::stopAsked, this, &MainWindow::stop);
    connect(m_bar, &RequestBar::curlPasted, &m_documents, &Documents::paste);
    connect(m_pane, &SettingsPane::pageChanged, this, &MainWindow::refreshState);
    connect(m_offer, &NoticeBar::actionChosen, this, [this] {
        m_coordinator.moveCredentials();
        offerKeychain();
    });
}

void MainWindow::buildPages()
{
    auto *welcome = new WelcomePage;
    auto *results = new ResultsPage(m_view);
    auto *lab = new LabPage(m_draft);
    auto *probe = new ProbePage(m_coordinator);
    auto *history = new HistoryPage(m_coordinator);
    m_compare = new ComparePage(m_coordinator);
    m_editors = {{"composer", new RequestEditor(m_draft)}, {"lab", lab}, {"inject", new InjectPage(m_draft)}};

    m_pages = new QStackedWidget;
    for (QWidget *page : QWidgetList{welcome, results} + m_editors.values())
        m_pages->addWidget(page);
    auto *diagnose = new DiagnosePage(m_coordinator);
    auto *advice = new AdvicePage(m_coordinator, m_view);
    connect(diagnose, &DiagnosePage::cureChosen, this, &MainWindow::cure);
    connect(advice, &AdvicePage::cureChosen, this, &MainWindow::cure);
    connect(diagnose, &DiagnosePage::runChosen, this, [this](const std::shared_ptr<const Trace> &trace) {
        m_view.show(trace);
        openTool(nullptr);
    });
    connect(advice, &AdvicePage::verified, this, [this](const SharedRuns &runs, const std::vector<Plan> &plans) {
        m_compare->showRuns(runs, plans);
        openTool(m_compare);
    });
    for (ToolPage *page : std::initializer_list<ToolPage *>{diagnose, advice, m_compare, probe, new AuditPage(m_coordinator), history,
                                           new SecretsPage(m_coordinator), new KeysPage(m_coordinator)}) {
        m_pages->addWidget(page);
        connect(page, &ToolPage::closeAsked, this, [this] { openTool(nullptr); });
    }

    connect(welcome, &WelcomePage::exampleChosen, this, &MainWindow::runExample);
    connect(welcome, &WelcomePage::pasteAsked, this, [this] { m_documents.paste(QApplication::clipboard()->text()); });
    connect(lab, &LabPage::watchAsked, this, &MainWindow::watch);
    connect(results->banner(), &VerdictBanner::cureChosen, this, &MainWindow::cure);
    connect(results->banner(), &VerdictBanner::cureTried, this, &MainWindow::tryCure);
    connect(probe, &ProbePage::cureChosen, this, &MainWindow::cure);
    connect(m_compare, &ComparePage::runChosen, &m_documents, &Documents::openCompared);
    connect(history, &HistoryPage::runChosen, this, [this](const std::shared_ptr<const Trace> &trace, bool runAgain) {
        if (m_documents.openRun(trace) && runAgain)
            trace->watched ? watch() : run();
    });
    connect(history, &HistoryPage::compareAsked, this, [this](const SharedRuns &runs) {
        m_compare->showRuns(runs);
        openTool(m_compare);
    });
}

void MainWindow::buildMenus()
{
    QMenu *file = menuBar()->addMenu(tr("&File"));
    addCommand(file, "new", tr("&New"), {QKeySequence::New}, [this] { m_documents.startNew(); });
    addCommand(file, "open", tr("&Open…"), {QKeySequence::Open}, [this] { m_documents.chooseAndOpen(); });
    addCommand(file, "save", tr("&Save scenario"), {QKeySequence::Save}, [this] { m_documents.save(); });
    addCommand(file, "saveAs", tr("Save scenario &as…"), {tr("Ctrl+Shift+S")}, [this] { m_documents.saveAs(); });
    m_saveRun = addCommand(file, "saveRun", tr("Save &run…"), {tr("Ctrl+Shift+R")}, [this] { m_documents.saveRun(); });
    file->addSeparator();
    addCommand(file, "quit", tr("&Quit"), {tr("Ctrl+Q")}, [this] { close(); });

    QMenu *edit = menuBar()->addMenu(tr("&Edit"));
    addCommand(edit, "url", tr("&URL"), {tr("Ctrl+L")}, [this] { m_bar->focusUrl(); });
    addCommand(edit, "request", tr("&Headers and body"), {tr("Ctrl+B")},
               [this] { m_pane->openPage(m_pane->page() == "composer" ? "" : "composer"); });
    addCommand(edit, "paste", tr("&Paste a curl command"), {tr("Ctrl+Shift+V")},
               [this] { m_documents.paste(QApplication::clipboard()->text()); });

    QMenu *running = menuBar()->addMenu(tr("&Run"));
    m_run = addCommand(running, "run", tr("&Run"), {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter},
                       [this] { run(); });
    m_watch = addCommand(running, "watch", tr("&Watch another client"), {}, [this] { watch(); });
    m_stop = addCommand(running, "stop", tr("&Stop"), {Qt::Key_Escape}, [this] { stop(); });

    buildViewMenu();
    buildToolsMenu();

    m_exports = new ExportMenu(m_view, m_coordinator.dialogs(), this);
    menuBar()->addMenu(m_exports);
    connect(m_exports, &ExportMenu::failed, this, &MainWindow::report);
    connect(m_exports, &ExportMenu::done, this,
            [this](const QString &message) { statusBar()->showMessage(message, 5000); });

    QMenu *examples = menuBar()->addMenu(tr("E&xamples"));
    for (const QString &id : exampleNames())
        addCommand(examples, "example." + id, withoutMnemonics(loadExample(id)->name), {},
                   [this, id] { runExample(id); });

    addCommand(menuBar()->addMenu(tr("&Help")), "about", tr("&About Stallscope"), {}, [this] {
        QMessageBox::about(
            this, tr("About Stallscope"),
            tr("Stallscope %1 shows why HTTP calls hang, retry or charge twice.\n\n"
               "It uses Qt %2, with Qt Charts under the GPLv3. Its German and Chinese are model-translated.")
                .arg(STALLSCOPE_VERSION, qVersion()));
    });
}

void MainWindow::buildViewMenu()
{
    QMenu *view = menuBar()->addMenu(tr("&View"));
    const auto showLanes = [this](int tab) {
        findChild<QTabBar *>("lanes")->setCurrentIndex(tab);
        openTool(nullptr);
    };
    addCommand(view, "timeline", tr("&Timeline"), {tr("Ctrl+1")}, [showLanes] { showLanes(0); });
    addCommand(view, "connections", tr("&Connections"), {tr("Ctrl+2")}, [showLanes] { showLanes(1); });
    view->addSeparator();
    addCommand(view, "zoomIn", tr("Zoom &in"), {QKeySequence::ZoomIn, tr("Ctrl+=")}, [this] { m_view.zoom(0.5); });
    addCommand(view, "zoomOut", tr("Zoom &out"), {QKeySequence::ZoomOut}, [this] { m_view.zoom(2); });
    addCommand(view, "fit", tr("&Fit all"), {tr("Ctrl+0"), Qt::Key_F}, [this] { m_view.setRange(std::nullopt); });
    view->addSeparator();

    auto *themes = new QActionGroup(view);
    const std::array labels{tr("&System colours"), tr("&Light"), tr("&Dark")};
    const Theme kept = fromName<Theme>(m_settings.value("window/theme").toString()).value_or(Theme::System);
    for (const Theme theme : allValues<Theme>()) {
        QAction *action =
            addCommand(view, "theme." + nameOf(theme), labels.at(static_cast<std::size_t>(theme)), {}, [this, theme] {
                m_settings.setValue("window/theme", nameOf(theme));
                applyTheme(theme);
            });
        action->setCheckable(true);
        action->setChecked(theme == kept);
        themes->addAction(action);
    }
    if (kept != Theme::System)
        applyTheme(kept);
}

void MainWindow::buildToolsMenu()
{
    QMenu *tools = menuBar()->addMenu(tr("&Tools"));
    const auto addTool = [&](const QString &id, const QString &text, const QKeySequence &keys) {
        addCommand(tools, id, text, {keys}, [this, page = findChild<ToolPage *>(id)] {
            openTool(page);
            page->refresh();
        });
    };
    addTool("diagnose", tr("&Diagnose"), {});
    addTool("advice", tr("Ad&vice"), {});
    addTool("compare", tr("&Compare"), tr("Ctrl+3"));
    addTool("probe", tr("&Probe the idle timeout"), {});
    addTool("audit", tr("&Audit idempotency"), {});
    tools->addSeparator();
    addTool("history", tr("&History"), tr("Ctrl+H"));
    addTool("secrets", tr("&Secrets"), {});
    addTool("keys", tr("&Key store"), {});
}

} // namespace stallscope
