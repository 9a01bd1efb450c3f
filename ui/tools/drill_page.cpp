#include "ui/tools/drill_page.h"

#include "core/base/files.h"
#include "core/base/step_words.h"
#include "core/evidence/evidence.h"
#include "core/scenario/scenario_file.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>

namespace stallscope {

DrillPage::DrillPage(RunCoordinator &coordinator)
    : ExperimentPage(coordinator, "drill", tr("Drill"),
                     tr("Runs your command once for each of a series of faults, and measures its timeouts and retries. "
                        "Stallscope answers every request itself, and forwards none to the real server.")),
      m_patience(addField("patience", tr("Wait up to"), durationSetting(DrillOrder::usualPatience))),
      m_match(addField("match", tr("Only requests"), "POST /charges")),
      m_allow(addField("allow", tr("Allow connections to"), "5432")), m_findings(new FindingList(false)),
      m_table(new TextTable("drill.table", tr("The program's policy")))
{
    addStartButton(tr("Drill"), [this] { start(); });
    m_chooseReplies = addButton("replies", tr("Use recorded replies…"), [this] { chooseReplies(); });
    m_use = addButton("use", tr("Open as a scenario"), [this] { emit scenarioAsked(*parseScenario(m_preset, {})); });
    m_save = addButton("save", tr("Save as a preset…"), [this] {
        const QString path = this->coordinator().dialogs().fileToSave(this, "preset.toml", tr("Scenarios (*.toml)"));
        if (const Status saved = path.isEmpty() ? Done{}
                                                : writeFile(
                                                      path, [this](QIODevice &file) { file.write(m_preset.toUtf8()); },
                                                      Readers::ByUmask);
            !saved)
            emit this->coordinator().failed(saved.error());
    });
    m_copy = addButton("copy", tr("Copy for a ticket"), [this] { QApplication::clipboard()->setText(m_ticket); });
    column().addWidget(m_findings);
    column().addWidget(m_table, 1);
    auto *below = new QHBoxLayout;
    below->addWidget(m_chooseReplies);
    below->addStretch(1);
    below->addWidget(m_copy);
    below->addWidget(m_use);
    below->addWidget(m_save);
    column().addLayout(below);
    for (QPushButton *button : {m_copy, m_use, m_save})
        button->setEnabled(false);
}

void DrillPage::drill(const std::function<QStringList()> &command)
{
    m_command = command;
    start();
}

void DrillPage::chooseReplies()
{
    const QString path = coordinator().dialogs().fileToOpen(this, {});
    if (path.isEmpty())
        return;
    coordinator().services().loadRuns({path}, this, [this, path](const SharedRuns &runs) {
        if (const Status read = assign(m_replies, RecordedReplies::of(*runs.front())); !read)
            return emit coordinator().failed({read.error().message});
        m_chooseReplies->setText(tr("Replies: %1").arg(withoutMnemonics(QFileInfo(path).fileName())));
    });
}

void DrillPage::start()
{
    const QStringList words = m_command();
    const auto patience =
        m_patience->text().trimmed().isEmpty() ? DrillOrder::usualPatience : parseDuration(m_patience->text());
    if (coordinator().isBusy())
        return emit coordinator().failed({tr("Something is still running; stop it first.")});
    if (words.isEmpty() || !patience || *patience < 100ms)
        return emit coordinator().failed(words.isEmpty() ? Problem{tr("Type the command to drill.")}
                                         : patience      ? Problem{tr("it must be at least 100ms")}
                                                         : patience.error());
    const auto allowlist =
        ConnectionAllowlist::parse(m_allow->text().split(QRegularExpression(R"([\s,]+)"), Qt::SkipEmptyParts));
    const auto chosen = RequestPattern::parse(m_match->text());
    if (!allowlist || !chosen)
        return emit coordinator().failed({allowlist ? chosen.error().message : allowlist.error().message});
    if (const auto harm = harmOfDrill(words); harm && !coordinator().preflight().agreeTo(*harm))
        return;
    auto drill = std::make_unique<Drill>(
        DrillOrder{words, *patience, coordinator().draft().scenario(), m_match->text(), *allowlist, m_replies});
    const Drill *running = drill.get();
    follow(std::move(drill), [this, running, words, waited = *patience] {
        const DrillReport report = running->report();
        showVerdict(report.verdict);
        m_findings->setFindings(report.findings);
        const std::vector<QStringList> rows = report.rows(waited);
        m_table->setRows(rows.front(), {report.sawRequests ? rows.begin() + 1 : rows.end(), rows.end()});
        QStringList lines{report.verdict.sentence, report.verdict.detail};
        for (const QStringList &row : std::span(rows).subspan(1))
            lines << "- " + row.first() + ": " + row.mid(1).join("; ");
        for (const Finding &finding : report.findings)
            lines << finding.message() + ' ' + finding.nextStep;
        m_ticket = lines.join('\n') + '\n';
        m_preset = report.policy.presetText(WatchedCommand::nameOf(words));
        for (QPushButton *button : {m_copy, m_use, m_save})
            button->setEnabled(report.sawRequests && !running->wasStopped());
    });
}

} // namespace stallscope
