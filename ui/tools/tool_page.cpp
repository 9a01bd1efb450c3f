#include "ui/tools/tool_page.h"

#include <QLineEdit>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>

namespace stallscope {

ToolPage::ToolPage(RunCoordinator &coordinator, const QString &id, const QString &title, const QString &purpose)
    : m_coordinator(coordinator), m_column(new QVBoxLayout(this)), m_controls(new QHBoxLayout)
{
    name(this, id, title);
    auto *close = new QToolButton;
    close->setObjectName(id + ".close");
    close->setText(tr("Close"));
    close->setAutoRaise(true);
    connect(close, &QToolButton::clicked, this, &ToolPage::closeAsked);

    auto *top = new QHBoxLayout;
    top->addWidget((new Label(title))->emphasised(1.25), 1);
    top->addWidget(close);
    m_column->setContentsMargins(12, 8, 12, 12);
    m_column->addLayout(top);
    m_column->addWidget((new Label(purpose, Tone::Neutral))->wrapped());
    m_column->addLayout(m_controls);
}

QPushButton *ToolPage::addButton(const QString &id, const QString &text, const std::function<void()> &act)
{
    auto *button = new QPushButton(text);
    button->setObjectName(objectName() + '.' + id);
    connect(button, &QPushButton::clicked, this, act);
    m_controls->addWidget(button);
    return button;
}

QLineEdit *ToolPage::addField(const QString &id, const QString &label, const QString &hint, int stretch)
{
    auto *field = new QLineEdit;
    name(field, objectName() + '.' + id, label);
    field->setPlaceholderText(hint);
    m_controls->addWidget(new Label(label));
    m_controls->addWidget(field, stretch);
    return field;
}

void ExperimentPage::addStartButton(const QString &text, const std::function<void()> &start)
{
    m_startText = text;
    m_start = addButton("start", text, [this, start] { m_running ? stop() : start(); });
    m_progress = new QProgressBar;
    name(m_progress, objectName() + ".progress", tr("Progress"));
    m_progress->setMaximum(1000);
    column().addWidget(m_progress);
    m_progress->hide();
    addBanner();
}

void ToolPage::addBanner()
{
    m_banner = new Card;
    m_sentence = (new Label)->emphasised(1.1)->wrapped();
    m_sentence->setObjectName(objectName() + ".verdict");
    m_detail = (new Label)->wrapped();
    m_detail->setObjectName(objectName() + ".detail");
    auto *layout = new QVBoxLayout(m_banner);
    layout->addWidget(m_sentence);
    layout->addWidget(m_detail);
    column().addWidget(m_banner);
    m_banner->hide();
}

void ExperimentPage::follow(std::unique_ptr<Experiment> experiment, std::function<void()> ended)
{
    m_experiment = std::move(experiment);
    m_running = true;
    hideVerdict();
    coordinator().setBusy(this, true);
    auto *ticker = new QTimer(m_experiment.get());
    ticker->callOnTimeout(this, &ExperimentPage::showProgress);
    ticker->start(200ms);
    connect(m_experiment.get(), &Experiment::finished, this, [this, ticker, ended = std::move(ended)] {
        ticker->stop();
        m_running = false;
        showProgress();
        coordinator().setBusy(this, false);
        if (m_experiment->problem())
            emit coordinator().failed(*m_experiment -> problem());
        ended();
    });
    showProgress();
}

void ExperimentPage::stop()
{
    if (m_running)
        m_experiment->stop();
}

void ExperimentPage::showProgress()
{
    const Experiment::Progress progress = m_experiment->progress();
    m_start->setText(m_running ? tr("Stop") : m_startText);
    m_progress->setVisible(m_running);
    m_progress->setValue(qRound(progress.share * 1000));
    m_progress->setFormat(progress.text);
}

void ToolPage::showVerdict(const Verdict &verdict)
{
    m_banner->setTone(verdict.tone);
    m_sentence->setText(verdict.tone == Tone::Neutral ? verdict.sentence
                                                      : Badge{verdict.sentence, verdict.tone}.marked());
    m_detail->showText(verdict.detail);
    m_banner->show();
}

} // namespace stallscope
