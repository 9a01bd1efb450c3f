#include "ui/results/cause_page.h"

#include "core/report/cause_report.h"
#include "ui/common/flow_layout.h"
#include "ui/common/icons.h"
#include "ui/common/theme.h"
#include "ui/results/evidence_plot.h"
#include "ui/results/path_diagram.h"

#include <QApplication>
#include <QClipboard>
#include <QGridLayout>

namespace stallscope {

namespace {

Label *addHeading(QVBoxLayout &column, const QString &text)
{
    auto *heading = (new Label(text))->emphasised();
    column.addSpacing(column.count() > 0 ? 8 : 0);
    column.addWidget(heading);
    return heading;
}

Label *addText(QVBoxLayout &column, const QString &text, std::optional<Tone> tone = std::nullopt)
{
    auto *label = (new Label(text, tone))->wrapped();
    column.addWidget(label);
    return label;
}

QWidget *makeConfidence(const CauseFound &found)
{
    const Tone tone = found.confidence == Confidence::Confirmed ? Tone::Good : Tone::Warning;
    auto *chip = new Card;
    chip->setTone(tone);
    auto *label = (new Label(found.confidenceText(), tone))->emphasised();
    label->setObjectName("cause.confidence");
    makeColumn(chip, {label})->setContentsMargins(8, 3, 8, 3);
    return chip;
}

QLayout *makeTrials(std::span<const TrialRecord> trials)
{
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(16);
    grid->setVerticalSpacing(3);
    for (int column = 0; const QString &title : trialColumns())
        grid->addWidget(new Label(title, Tone::Neutral), 0, column++);
    for (int row = 1; const TrialRecord &trial : trials) {
        grid->addWidget(makeDivider(), row++, 0, 1, 3);
        const QStringList cells = trialCells(trial);
        auto *label = (new Label(cells[0]))->wrapped();
        label->setToolTip(plainTooltip(trial.settings.join('\n')));
        grid->addWidget(trial.result == TrialResult::Confirmed ? label->emphasised() : label, row, 0);
        grid->addWidget(new Label(cells[1], trial.bad > 0 ? Tone::Bad : Tone::Good), row, 1);
        grid->addWidget((new Label(cells[2], Tone::Neutral))->wrapped(), row++, 2);
    }
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(2, 1);
    return grid;
}

} // namespace

CausePage::CausePage()
{
    name(this, "cause", tr("Cause"));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
}

void CausePage::present(Analysis analysis, const Trace &trace)
{
    m_analysis = std::move(analysis);
    m_trials = trace.trials;
    m_cure = m_trials.empty() ? Cure() : trace.scenario.cure;
    m_canDiagnose = !trace.watched;
    showCause(0);
}

void CausePage::showCause(std::size_t index)
{
    const CauseFound *found = index < m_analysis.causes.size() ? &m_analysis.causes[index] : nullptr;
    auto *page = new Card;
    auto *columns = new QHBoxLayout(page);
    columns->setContentsMargins(20, 0, 16, 0);
    columns->setSpacing(20);
    for (QLayout *column : {makeEvidence(found), makeAdvice(found)}) {
        column->setContentsMargins(0, 12, 0, 12);
        if (columns->count() > 0)
            columns->addWidget(makeDivider(Qt::Vertical));
        columns->addLayout(column, columns->count() == 0 ? 2 : 1);
    }
    // One of its own buttons may be what asked for another cause.
    if (QWidget *old = takeWidget())
        old->deleteLater();
    setWidget(page);
}

QLayout *CausePage::makeEvidence(const CauseFound *found)
{
    auto *column = new QVBoxLayout;
    column->setSpacing(4);
    if (found)
        column->addWidget(makeConfidence(*found), 0, Qt::AlignLeft);
    const QString unknown =
        m_analysis.unexplained.isEmpty() ? tr("Nothing went wrong in any trial.") : tr("The cause is unknown.");
    addText(*column, found ? found->cause.title : unknown)->emphasised(1.35)->setObjectName("cause.title");
    for (const QString &seen : found ? QStringList(found->symptom) : m_analysis.unexplained)
        addText(*column, seen, Tone::Neutral);
    if (found) {
        column->addSpacing(6);
        column->addWidget(new PathDiagram(found->cause.place, found->confidence == Confidence::Confirmed
                                                                  ? tr("the cause is here")
                                                                  : tr("the cause may be here")));
        addHeading(*column, tr("Evidence"));
        for (const QString &piece : found->evidence)
            addText(*column, "• " + piece);
        column->addWidget(new EvidencePlot(found->chart));
        addText(*column,
                tr("X axis: %1. Y axis: how long the attempt took. Crosses mark the bad attempts.")
                    .arg(found->chart.caption),
                Tone::Neutral);
    }
    if (!m_trials.empty()) {
        addHeading(*column, tr("Trials"));
        column->addLayout(makeTrials(m_trials));
    }
    column->addStretch();
    return column;
}

QLayout *CausePage::makeAdvice(const CauseFound *found)
{
    auto *column = new QVBoxLayout;
    column->setSpacing(4);
    if (found) {
        addHeading(*column, found->fixHeading());
        addText(*column, found->cause.fix)->setObjectName("cause.fix");
        addHeading(*column, tr("Check it yourself"));
        if (const QString command = found->cause.command; !command.isEmpty()) {
            auto *box = new QWidget;
            box->setAutoFillBackground(true);
            box->setBackgroundRole(QPalette::AlternateBase);
            auto *text = (new Label(command))->wrapped();
            text->setFont(fixedFont());
            QToolButton *copy = makeQuietButton("cause.copyCommand", tr("Copy the command"));
            copy->setIcon(iconOf(Icon::Copy));
            copy->setToolTip(copy->text());
            connect(copy, &QToolButton::clicked, this, [command] { QApplication::clipboard()->setText(command); });
            auto *row = new QHBoxLayout(box);
            row->setContentsMargins(8, 6, 4, 6);
            row->addWidget(text, 1);
            row->addWidget(copy, 0, Qt::AlignTop);
            column->addWidget(box);
        }
        addText(*column, found->cause.check, Tone::Neutral);
    }
    addButtons(*column, found);
    addOthers(*column, found);
    column->addStretch();
    return column;
}

void CausePage::addButtons(QVBoxLayout &column, const CauseFound *found)
{
    auto *grid = new FlowLayout;
    const auto add = [&](const char *id, const QString &text, const std::function<void()> &act) {
        auto *button = new QPushButton(withoutMnemonics(text));
        button->setObjectName(QString("cause.") + id);
        connect(button, &QPushButton::clicked, this, act);
        grid->addWidget(button);
        return button;
    };
    add("ticket", tr("Copy for a ticket"), [this] { emit ticketAsked(); })->setProperty("accent", true);
    add("report", tr("Save a report"), [this] { emit reportAsked(); });
    if (found)
        add("calls", tr("Show the %n call(s)", nullptr, static_cast<int>(found->calls.size())),
            [this, calls = found->calls] { emit callsAsked(calls); });
    if (m_canDiagnose)
        add("diagnose", m_trials.empty() ? tr("Diagnose it") : tr("Check again"), [this] { emit diagnosisAsked(); });
    if (!m_cure.settings.isEmpty())
        add("cure", tr("Try the change"), [this] {
            emit cureTried(Cure(m_cure));
        })->setToolTip(plainTooltip(tr("Sets %1, runs again, and compares").arg(m_cure.settings.join(", "))));
    column.addSpacing(8);
    column.addLayout(grid);
}

void CausePage::addOthers(QVBoxLayout &column, const CauseFound *found)
{
    if (m_analysis.causes.size() + m_analysis.ruledOut.size() > (found ? 1 : 0))
        addHeading(column, tr("Also considered"));
    for (std::size_t i = 0; i < m_analysis.causes.size(); ++i) {
        const CauseFound &other = m_analysis.causes[i];
        if (&other == found)
            continue;
        addText(column, other.cause.title);
        QToolButton *open =
            makeQuietButton("cause.open." + other.cause.id, tr("%1: show its evidence").arg(other.confidenceText()));
        connect(open, &QToolButton::clicked, this, [this, i] { showCause(i); });
        column.addWidget(open, 0, Qt::AlignLeft);
        column.addWidget(makeDivider());
    }
    for (const RuledOut &each : m_analysis.ruledOut) {
        addText(column, each.title);
        addText(column, tr("Ruled out. %1").arg(each.reason), Tone::Neutral);
        column.addWidget(makeDivider());
    }
}

} // namespace stallscope
