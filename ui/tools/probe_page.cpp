#include "ui/tools/probe_page.h"

#include "core/experiment/idle_probe.h"

#include <QLineEdit>

namespace stallscope {

ProbePage::ProbePage(RunCoordinator &coordinator)
    : ExperimentPage(coordinator, "probe", tr("Probe the idle timeout"),
                     tr("Finds how long the server at the URL above keeps an idle connection. It sends only reads, a "
                        "few dozen at most.")),
      m_longest(addField("max", tr("Longest idle time"), {}, 0)), m_apply(new QPushButton)
{
    m_longest->setText(durationSetting(IdleProbe::usualLongest));
    addStartButton(tr("Probe"), [this] { probe(); });
    controls().addStretch(1);
    m_apply->setObjectName("probe.apply");
    column().addWidget(m_apply, 0, Qt::AlignLeft);
    column().addStretch(1);
    m_apply->hide();
    connect(m_apply, &QPushButton::clicked, this, [this] { emit cureChosen(m_cure); });
}

void ProbePage::probe()
{
    const auto longest = IdleProbe::parseLongest(m_longest->text());
    if (!longest)
        return emit coordinator().failed(longest.error());
    coordinator().clear(std::vector{IdleProbe::scenarioFor(coordinator().draft().scenario())},
                        [this, longest = *longest](const std::vector<Plan> &plans) {
                            auto probe = std::make_unique<IdleProbe>(plans.front(), longest);
                            const IdleProbe *running = probe.get();
                            m_apply->hide();
                            follow(std::move(probe), [this, running] {
                                const IdleReport report = running->report();
                                showVerdict(report.verdict);
                                const QString recommended = durationSetting(report.recommended.value_or(0s));
                                m_cure = {{}, {"pool.idle_timeout=" + recommended}};
                                m_apply->setText(tr("Set the idle timeout to %1").arg(recommended));
                                m_apply->setVisible(report.recommended.has_value());
                            });
                        });
}

} // namespace stallscope
