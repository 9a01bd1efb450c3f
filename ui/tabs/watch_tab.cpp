#include "ui/tabs/watch_tab.h"

#include "core/base/files.h"
#include "core/base/printable.h"
#include "core/engine/watch_options.h"
#include "core/trace/command_redaction.h"
#include "ui/common/icons.h"
#include "ui/settings/section.h"
#include "ui/tools/drill_page.h"

#include <QCheckBox>

#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QStringDecoder>

namespace stallscope {

WatchTab::WatchTab(WindowServices &services) : TabPage(services)
{
    auto *idle = new Card;
    QVBoxLayout *column = makeColumn(
        idle,
        {(new Label(tr("See what your own program sends")))->emphasised(1.5)->wrapped(),
         (new Label(
              tr("Type its command and press Start. Its requests then pass through Stallscope, unchanged, and show "
                 "here as calls, retries and waits.\n\n"
                 "For a program that is already running, leave the command empty, and give the program our address as "
                 "its proxy.\n\n"
                 "To see whether it charges twice when a reply is lost, stage the faults \"drop-response, pass\"."),
              Tone::Neutral))
             ->wrapped()});
    column->setContentsMargins(28, 22, 28, 0);
    column->setSpacing(10);
    column->addStretch();
    arrange(makeBar(), {}, makePane(), idle);
    connect(&coordinator(), &RunCoordinator::busyChanged, m_start, [this] { m_start->setRunning(isBusy()); });
    setFocusProxy(m_command);
    draft().replace({});
}

WatchTab::~WatchTab()
{
    if (m_process)
        m_process->disconnect();
}

QWidget *WatchTab::makeBar()
{
    m_command = new QLineEdit;
    name(m_command, "watch.command", tr("Command"));
    m_command->setPlaceholderText("python3 ~/shop/checkout.py");
    m_start = new StartButton(tr("Start"));
    auto *drill = new QPushButton(tr("Drill"));
    drill->setObjectName("drillButton");
    drill->setToolTip(tr("Measures the command's timeouts and retries"));
    auto *bar = new Card;
    auto *layout = new QHBoxLayout(bar);
    layout->setContentsMargins(10, 6, 10, 6);
    for (QWidget *widget : QWidgetList{new Label(m_command->accessibleName()), m_command, m_start, drill}) {
        widget->setMinimumHeight(m_start->minimumHeight());
        layout->addWidget(widget, widget == m_command ? 1 : 0);
    }
    connect(m_command, &QLineEdit::returnPressed, this, &WatchTab::run);
    connect(m_command, &QLineEdit::textChanged, this, &TabPage::stateChanged);
    connect(m_start, &QPushButton::clicked, this, [this] { isBusy() ? stop() : run(); });
    connect(drill, &QPushButton::clicked, this, &WatchTab::drill);
    return bar;
}

QLineEdit *WatchTab::addField(QVBoxLayout &column, const QString &id, const QString &label, const QString &hint)
{
    auto *field = new QLineEdit;
    name(field, "watch." + id, label);
    field->setPlaceholderText(hint);
    column.addWidget((new Label(label))->wrapped());
    column.addWidget(field);
    column.addSpacing(4);
    return field;
}

QWidget *WatchTab::makePane()
{
    auto *fields = new QWidget;
    QVBoxLayout *column = makeColumn(fields);
    column->setContentsMargins(14, 8, 10, 0);
    column->setSpacing(2);
    m_script = addField(*column, "script",
                        tr("Faults to inject, one for each attempt. Press Enter to change them during a watch."),
                        "drop-response, pass");
    // A completer's popup would swallow the next click, which is often the one on Start.
    auto *scripts = new QMenu(m_script);
    for (const char *script :
         {"drop-response, pass", "503, 503, pass", "429 retry-after=2, pass", "hang, pass", "reset, pass"})
        scripts->addAction(script, this, [this, script] { m_script->setText(script); });
    QAction *suggest = m_script->addAction(iconOf(Icon::ChevronDown), QLineEdit::TrailingPosition);
    suggest->setText(tr("Usual faults"));
    connect(suggest, &QAction::triggered, scripts,
            [this, scripts] { scripts->popup(m_script->mapToGlobal(m_script->rect().bottomLeft())); });
    m_match = addField(*column, "match", tr("Only for these requests"), "POST /charges");
    m_upstream =
        addField(*column, "upstream", tr("Or watch one server only. Use {{url}} in the command in place of its URL."),
                 "https://api.example.com");
    m_port = addField(*column, "port", tr("Port"), tr("any that is free"));
    for (const QLineEdit *field : {m_script, m_match})
        connect(field, &QLineEdit::returnPressed, this, &WatchTab::switchFaults);

    auto *route = new Section("route", tr("Connection to the server"), false);
    for (const char *key : {"tls.verify", "tls.ca_file", "tls.cert_file", "tls.key_file", "network.proxy",
                            "network.resolve", "idempotency.header"})
        route->add(new SettingRow(draft(), setting(key)));
    auto *saveAuthority = new QPushButton(tr("Save this run's CA certificate…"));
    m_byProxy = new QCheckBox(tr("Use proxy variables (needed for sudo)"));
    name(m_byProxy, "watch.byProxy", m_byProxy->text());
    m_byProxy->setToolTip(
        tr("As --catch proxy. Otherwise the command's connections are caught, where the system allows it."));
    route->add(m_byProxy);
    route->add(saveAuthority);
    route->search({});
    connect(saveAuthority, &QPushButton::clicked, this, [this] {
        const auto *watcher = static_cast<Watcher *>(recording());
        if (!watcher || !watcher->proxy())
            return report({tr("Press Start first; the certificate is made for each run.")});
        const QByteArray certificate = watcher->certificatePem();
        const QString path = coordinator().dialogs().fileToSave(this, "stallscope-ca.pem", "*.pem");
        if (const Status saved = path.isEmpty()
                                     ? Done{}
                                     : writeFile(
                                           path, [&](QIODevice &file) { file.write(certificate); }, Readers::ByUmask);
            !saved)
            report(saved.error());
    });

    auto *content = new Card;
    makeColumn(content, {fields, route})->addStretch();
    auto *scroll = new QScrollArea;
    scroll->setWidget(content);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_output = makeTextView("watch.output", tr("Output"));
    m_output->setPlaceholderText(tr("The command's output"));
    m_output->setMaximumBlockCount(5000);
    QSplitter *pane = makeSplitter(Qt::Vertical, "outputSplitter", scroll, m_output, {1000, 1100});
    pane->setAccessibleName(tr("Faults and output"));
    pane->setMinimumWidth(fontMetrics().averageCharWidth() * 44);
    return pane;
}

QStringList WatchTab::commandWords() const
{
    static const QRegularExpression needsShell(R"([|&;<>$`'*~()\\]|\A\s*\w+=)");
    return m_command->text().contains(needsShell) ? QStringList{"sh", "-c", m_command->text()}
                                                  : QProcess::splitCommand(m_command->text());
}

QString WatchTab::title() const
{
    const QStringList words = commandWords();
    return "◉ " + (words.isEmpty() ? tr("Watch") : WatchedCommand::nameOf(words));
}

void WatchTab::setCommand(const QString &command)
{
    m_command->setText(command);
}

Result<ProxySetup> WatchTab::agreedSetup()
{
    if (m_command->text().contains(redactedMark()))
        return Problem{tr("Credentials are not kept over a restart. Put yours in place of %1 in the command.")
                           .arg(redactedMark())};
    auto setup =
        draft().firstProblem()
            ? *draft().firstProblem()
            : proxySetupFor(
                  {m_upstream->text().trimmed(), m_port->text().trimmed(), m_script->text(),
                   m_script->text().trimmed().isEmpty() ? QString() : m_match->text(), commandWords(),
                   m_byProxy->isChecked() && !commandWords().isEmpty() && m_upstream->text().trimmed().isEmpty()
                       ? nameOf(CaughtBy::Proxy)
                       : QString()},
                  draft().scenario());
    const auto harm = setup ? harmOfFaults(*setup) : std::nullopt;
    if (!harm)
        return setup;
    // As a proxy we cannot know the hosts yet.
    using enum Dialogs::FaultScope;
    const auto scope = m_agreedHarm == harm ? AllServers
                       : !setup->upstream   ? coordinator().dialogs().askWhereToInject(this, *harm)
                       : coordinator().preflight().agreeTo(*harm) ? AllServers
                                                                  : Cancel;
    if (scope == AllServers)
        m_agreedHarm = harm;
    setup->faults.mayRepeatRemoteWrites = m_agreedHarm == harm;
    return scope != Cancel ? setup : Problem{tr("nothing was sent")};
}

void WatchTab::run()
{
    if (isBusy())
        return;
    const auto setup = agreedSetup();
    auto started = setup ? Watcher::startProxy(*setup, std::nullopt, InHistory::Yes) : setup.error();
    if (!started)
        return report({started.error().message});
    Watcher &watcher = **started;
    m_process.reset();
    m_output->clear();
    follow(std::move(*started));
    commandWords().isEmpty() ? tell(tr("Listening on %1").arg(watcher.trace()->proxyUrl) + '\n') : launch(watcher);
}

void WatchTab::launch(Watcher &watcher)
{
    m_process = std::make_unique<WatchedCommand>();
    m_process->useOwnGroup();
    m_process->setProcessChannelMode(QProcess::MergedChannels);
    m_process->setStandardInputFile(QProcess::nullDevice());
    if (const auto &workspace = services().workspace.workspace())
        m_process->setWorkingDirectory(workspace->folder);
    connect(m_process.get(), &QProcess::readyRead, this,
            [this, decoder = std::make_shared<QStringDecoder>(QStringConverter::Utf8)] {
                tell(printable(QString((*decoder)(m_process->readAll().right(64 * kibibyte)))));
            });
    connect(m_process.get(), &QProcess::finished, this,
            [this] { tell('\n' + tr("[It ended with status %1.]").arg(m_process->status())); });
    if (const Status launched = watcher.launch(*m_process, commandWords()); !launched) {
        watcher.stop();
        report(launched.error());
    }
}

void WatchTab::tell(const QString &text)
{
    m_output->moveCursor(QTextCursor::End);
    m_output->insertPlainText(text);
}

void WatchTab::switchFaults()
{
    if (!isBusy() || !recording() || recording()->trace()->finished)
        return;
    const auto setup = agreedSetup();
    if (!setup)
        return report({setup.error().message});
    if (WatchProxy *proxy = static_cast<Watcher *>(recording())->proxy())
        proxy->setFaults(setup->faults);
    emit told(setup->faults.isEmpty() ? tr("No faults from now on.") : tr("From now on: %1").arg(m_script->text()));
}

void WatchTab::stop()
{
    if (m_process && m_process->state() != QProcess::NotRunning)
        return tell('\n' + tr("[Sent %1. If it does not end, press Stop again.]").arg(m_process->askToEnd()) + '\n');
    TabPage::stop();
}

void WatchTab::drill()
{
    static_cast<DrillPage *>(openTool(Tool::Drill))->drill([this] { return commandWords(); });
}

void WatchTab::connectTool(ToolPage &page)
{
    TabPage::connectTool(page);
    if (const auto *drill = qobject_cast<DrillPage *>(&page))
        connect(drill, &DrillPage::scenarioAsked, this,
                [this](const Scenario &scenario) { emit scenarioAsked({scenario}); });
}

void WatchTab::keep(QSettings &settings) const
{
    settings.setValue("kind", "watch");
    settings.setValue(m_command->objectName(), redactedCommand(m_command->text()));
    for (const QLineEdit *field : {m_upstream, m_port, m_script, m_match})
        settings.setValue(field->objectName(), Redactor().text(field->text()));
}

void WatchTab::restore(const QSettings &settings)
{
    for (QLineEdit *field : {m_command, m_upstream, m_port, m_script, m_match})
        field->setText(settings.value(field->objectName()).toString());
}

} // namespace stallscope
