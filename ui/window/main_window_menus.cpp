#include "core/scenario/examples.h"
#include "core/scenario/scenario_file.h"
#include "ui/common/theme.h"
#include "ui/tabs/run_all_tab.h"
#include "ui/tabs/start_tab.h"
#include "ui/tabs/watch_tab.h"
#include "ui/window/main_window.h"
#include "ui/window/manual_window.h"

#include <QActionGroup>
#include <QClipboard>
#include <QDir>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>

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

void enableWhile(QAction *action, const TabArea *tabs, const std::function<bool()> &holds)
{
    QObject::connect(tabs, &TabArea::changed, action, [action, holds] { action->setEnabled(holds()); });
}

} // namespace

void MainWindow::addScenarioCommand(QMenu *menu, const QString &id, const QString &text,
                                    const QList<QKeySequence> &keys, const std::function<void(ScenarioTab &)> &act)
{
    enableWhile(addCommand(menu, id, text, keys, [this, act] { act(static_cast<ScenarioTab &>(currentTab())); }),
                m_tabs, [this] { return qobject_cast<ScenarioTab *>(&currentTab()) != nullptr; });
}

void MainWindow::goTo()
{
    QStringList labels;
    std::vector<std::function<void()>> acts;
    const OpenWorkspace &workspace = m_services.workspace;
    for (TabPage *page : m_tabs->pages()) {
        // A file's tab is reached by the file.
        if (auto *tab = qobject_cast<ScenarioTab *>(page); tab && !tab->keeper().path().isEmpty())
            continue;
        labels << tr("Tab: %1").arg(page->title());
        acts.emplace_back([this, page] { m_tabs->setCurrent(*page); });
    }
    for (const OpenWorkspace::File &file : workspace.files()) {
        labels << file.method + ' ' + file.name + "    " +
                      QDir(workspace.workspace()->folder).relativeFilePath(file.path);
        acts.emplace_back([this, path = file.path] { open(path); });
    }
    for (const QAction *menu : menuBar()->actions()) {
        for (QAction *action : menu->menu()->actions()) {
            if (action->objectName().isEmpty() || !action->isEnabled())
                continue;
            labels << (menu->iconText() + ": " + action->iconText() + "    " +
                       action->shortcut().toString(QKeySequence::NativeText))
                          .trimmed();
            acts.emplace_back([action] { action->trigger(); });
        }
    }
    for (const QString &name : exampleNames()) {
        labels << tr("Example: %1").arg(loadExample(name)->name) + "    " + name;
        acts.emplace_back([this, name] { m_tabs->vacant().runExample(name); });
    }
    if (const auto chosen = m_services.dialogs.pickRequest(this, labels))
        acts.at (*chosen)();
}

void MainWindow::buildFileMenu()
{
    QMenu *file = menuBar()->addMenu(tr("&File"));
    addCommand(file, "new", tr("&New request"), {QKeySequence::New, tr("Ctrl+T")}, [this] { m_opener.startNew(); });
    addCommand(file, "newOauth", tr("New OAuth 2 client credentials &login"), {},
               [this] { m_opener.startNew(*loadScenario(":/templates/oauth.toml")).editor().reveal("vars"); });
    addCommand(file, "open", tr("&Open…"), {QKeySequence::Open}, [this] { m_opener.chooseFile(); });
    addCommand(file, "goTo", tr("Open by na&me…"), {tr("Ctrl+P")}, [this] { goTo(); });
    addCommand(file, "openFolder", tr("Open a &folder…"), {tr("Ctrl+Shift+O")}, [this] { m_opener.chooseFolder(); });
    QMenu *recent = file->addMenu(tr("Open &recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString &path : m_opener.recent())
            recent->addAction(withoutMnemonics(path), this, [this, path] { open(path); });
    });
    addCommand(file, "import", tr("&Import as a workspace…"), {}, [this] { m_opener.importWorkspace(); });
    file->addSeparator();
    addScenarioCommand(file, "save", tr("&Save scenario"), {QKeySequence::Save},
                       [](ScenarioTab &tab) { tab.keeper().save(); });
    addScenarioCommand(file, "saveAs", tr("Save scenario &as…"), {tr("Ctrl+Shift+S")},
                       [](ScenarioTab &tab) { tab.keeper().saveAs(); });
    file->addSeparator();
    addCommand(file, "close", tr("&Close the tab"), {tr("Ctrl+W")}, [this] { m_tabs->close(currentTab()); });
    enableWhile(
        addCommand(file, "closeWorkspace", tr("Close the &workspace"), {}, [this] { m_services.workspace.close(); }),
        m_tabs, [this] { return m_services.workspace.workspace().has_value(); });
    addCommand(file, "quit", tr("&Quit"), {tr("Ctrl+Q")}, [this] { close(); });
}

void MainWindow::buildEditMenu()
{
    QMenu *edit = menuBar()->addMenu(tr("&Edit"));
    enableWhile(addCommand(edit, "undoDeletion", tr("Undo the &deletion of a request"), {},
                           [this] { m_workspaceMenu.undoDeletion(); }),
                m_tabs, [this] { return m_workspaceMenu.canUndo(); });
    addScenarioCommand(edit, "url", tr("&URL"), {tr("Ctrl+L")}, &ScenarioTab::focusUrl);
    addScenarioCommand(edit, "request", tr("&Headers and body"), {tr("Ctrl+B")},
                       [](ScenarioTab &tab) { tab.editor().reveal("request.headers"); });
    addScenarioCommand(edit, "findSetting", tr("Find a &setting"), {tr("Ctrl+K")},
                       [](ScenarioTab &tab) { tab.editor().focusSearch(); });
    enableWhile(addCommand(edit, "find", tr("&Find in the result"), {QKeySequence::Find},
                           [this] {
                               const ResultsPage *results = currentTab().shownResults();
                               currentTab().view().isOneCall() || results->details()->isAncestorOf(focusWidget())
                                   ? results->details()->focusFind()
                                   : results->findChild<QLineEdit *>("filter")->setFocus();
                           }),
                m_tabs, [this] { return currentTab().shownResults() != nullptr; });
    addCommand(edit, "paste", tr("&Paste a curl command"), {tr("Ctrl+Shift+V")},
               [this] { m_opener.paste(QApplication::clipboard()->text()); });
    enableWhile(addCommand(edit, "environments", tr("&Environments"), {tr("Ctrl+E")},
                           [this] { currentTab().openTool(Tool::Environments); }),
                m_tabs, [this] { return m_services.workspace.workspace().has_value(); });
}

void MainWindow::buildRunMenu()
{
    QMenu *run = menuBar()->addMenu(tr("&Run"));
    enableWhile(addCommand(run, "run", tr("&Run"), {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter},
                           [this] { currentTab().run(); }),
                m_tabs, [this] { return !currentTab().isBusy(); });
    enableWhile(
        addCommand(run, "runAll", tr("Run &all"), {tr("Ctrl+Shift+Return")}, [this] { findOrAdd<RunAllTab>().run(); }),
        m_tabs, [this] { return m_services.workspace.workspace().has_value(); });
    enableWhile(addCommand(run, "stop", tr("&Stop"), {Qt::Key_Escape}, [this] { currentTab().stop(); }), m_tabs,
                [this] { return currentTab().isBusy(); });
    addCommand(run, "logOut", tr("&Forget logins"), {}, [this] {
        m_services.workspace.forgetLogins();
        refreshState();
    });
    run->addSeparator();
    addCommand(run, "watch", tr("&Watch a program…"), {}, [this] { m_tabs->add<WatchTab>().setFocus(); });
    addCommand(run, "drill", tr("&Drill a program…"), {}, [this] { findOrAdd<WatchTab>().drill(); });
    addScenarioCommand(run, "serveLab", tr("Serve the &lab to another client"), {}, &ScenarioTab::serveLab);
}

void MainWindow::buildViewMenu()
{
    QMenu *view = menuBar()->addMenu(tr("&View"));
    const auto addForRun = [&](const QString &id, const QString &text, const QList<QKeySequence> &keys,
                               const std::function<void()> &act) {
        enableWhile(addCommand(view, id, text, keys, act), m_tabs,
                    [this] { return currentTab().view().trace() != nullptr; });
    };
    const auto showLanes = [this](int tab) {
        currentTab().findChild<QTabBar *>("lanes")->setCurrentIndex(tab);
        currentTab().findChild<QAbstractButton *>("enlargeDetails")->setChecked(false);
        currentTab().showResults();
    };
    addCommand(view, "start", tr("Start &page"), {}, [this] { findOrAdd<StartTab>().showResults(); });
    addForRun("timeline", tr("&Timeline"), {tr("Ctrl+1")}, [showLanes] { showLanes(0); });
    addForRun("connections", tr("&Connections"), {tr("Ctrl+2")}, [showLanes] { showLanes(1); });
    addForRun("breakdown", tr("&Breakdown"), {tr("Ctrl+4")}, [showLanes] { showLanes(2); });
    view->addSeparator();
    addForRun("zoomIn", tr("Zoom &in"), {QKeySequence::ZoomIn, tr("Ctrl+=")},
              [this] { currentTab().view().zoom(0.5); });
    addForRun("zoomOut", tr("Zoom &out"), {QKeySequence::ZoomOut}, [this] { currentTab().view().zoom(2); });
    addForRun("fit", tr("&Fit all"), {tr("Ctrl+0"), Qt::Key_F}, [this] { currentTab().view().setRange(std::nullopt); });
    view->addSeparator();
    addCommand(view, "nextTab", tr("&Next tab"), {tr("Ctrl+Tab"), tr("Ctrl+PgDown")}, [this] { m_tabs->step(1); });
    addCommand(view, "previousTab", tr("&Previous tab"), {tr("Ctrl+Shift+Tab"), tr("Ctrl+PgUp")},
               [this] { m_tabs->step(-1); });
    addCommand(view, "pane", tr("Request and polic&y"), {Qt::Key_F8}, [this] { currentTab().togglePane(); });
    addCommand(view, "sidebar", tr("Side&bar"), {Qt::Key_F9}, [this] {
        m_sidebar->setVisible(m_sidebar->isHidden());
        m_services.settings.setValue("window/sidebar", !m_sidebar->isHidden());
    });
    view->addSeparator();

    auto *themes = new QActionGroup(view);
    const std::array labels{tr("&System colours"), tr("&Light"), tr("&Dark")};
    const Theme kept = fromName<Theme>(m_services.settings.value("window/theme").toString()).value_or(Theme::System);
    for (const Theme theme : allValues<Theme>()) {
        QAction *action =
            addCommand(view, "theme." + nameOf(theme), labels.at(static_cast<std::size_t>(theme)), {}, [this, theme] {
                m_services.settings.setValue("window/theme", nameOf(theme));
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
    const auto addForScenario = [&](Tool tool, const QString &text, const QKeySequence &keys) {
        addCommand(tools, nameOf(tool), text, {keys}, [this, tool] {
            auto *tab = qobject_cast<ScenarioTab *>(&currentTab());
            (tab ? *tab : m_opener.startNew()).openTool(tool);
        });
    };
    addForScenario(Tool::Diagnose, tr("&Diagnose"), {});
    addCommand(tools, nameOf(Tool::Advice), tr("Ad&vice"), {}, [this] { currentTab().openTool(Tool::Advice); });
    addForScenario(Tool::Compare, tr("&Compare"), tr("Ctrl+3"));
    addForScenario(Tool::Simulate, tr("Simulate the &fleet"), {});
    addForScenario(Tool::Probe, tr("&Probe the idle timeout"), {});
    addForScenario(Tool::Audit, tr("&Audit idempotency"), {});
    addCommand(tools, nameOf(Tool::Inspect), tr("Inspect a p&rocess"), {}, [this] { openInOwnTab(Tool::Inspect); });
    tools->addSeparator();
    addCommand(tools, "history", tr("&History"), {tr("Ctrl+H")}, [this] { openInOwnTab(Tool::History); });
    addCommand(tools, "secrets", tr("&Secrets"), {}, [this] { openInOwnTab(Tool::Secrets); });
    addForScenario(Tool::Keys, tr("&Key store"), {});
    m_exports = new ExportMenu(*m_tabs, m_services, this);
    menuBar()->addMenu(m_exports);
}

void MainWindow::buildHelpMenu()
{
    QMenu *help = menuBar()->addMenu(tr("&Help"));
    addCommand(help, "manual", tr("&Manual"), {QKeySequence::HelpContents}, [this] {
        auto *manual = findChild<ManualWindow *>();
        manual = manual ? manual : new ManualWindow(this);
        manual->show();
        manual->raise();
    });
    addCommand(help, "examples", tr("&Examples"), {}, [this] {
        ScenarioTab &tab = m_tabs->vacant();
        tab.openImported({});
        tab.keeper().adopt({}, false, true);
        tab.findChild<QLineEdit *>("exampleSearch")->setFocus();
    });
    addCommand(help, "about", tr("&About Stallscope"), {}, [this] {
        QMessageBox::about(
            this, tr("About Stallscope"),
            tr("Stallscope %1 shows why HTTP calls hang, retry or charge twice.\n\n"
               "It uses Qt %2, with Qt Charts under the GPLv3. Its German and Chinese are model-translated.")
                .arg(STALLSCOPE_VERSION, qVersion()));
    });
}

} // namespace stallscope
