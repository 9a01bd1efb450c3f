#include "ui/timeline/breakdown_view.h"

#include "ui/common/widgets.h"

#include <QComboBox>

namespace stallscope {

BreakdownView::BreakdownView(RunView &view)
    : m_view(view), m_factor(new QComboBox), m_table(new TextTable("breakdown", tr("Breakdown")))
{
    name(m_factor, "breakdown.factor", tr("Group by"));
    m_factor->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto *top = new QHBoxLayout;
    top->setContentsMargins(12, 4, 8, 4);
    top->setSpacing(8);
    top->addWidget(new Label(m_factor->accessibleName()));
    top->addWidget(m_factor);
    top->addWidget((new Label(tr("Open a row to list its calls."), Tone::Neutral))->elided(), 1);
    makeColumn(this, {m_table})->insertLayout(0, top);

    connect(&view, &RunView::figuresDue, this, &BreakdownView::refresh);
    connect(m_factor, &QComboBox::textActivated, this, [this](const QString &label) {
        m_chosen = label;
        showGroups();
    });
    connect(m_table, &TextTable::activated, this, [this](const QModelIndex &index) {
        m_view.focusOn(m_groups.at(m_factor->currentIndex()).at(index.row()).calls);
        emit groupChosen();
    });
}

void BreakdownView::showEvent(QShowEvent *)
{
    refresh();
}

void BreakdownView::refresh()
{
    if (!isVisible() || !m_view.trace() || m_factor->view()->isVisible())
        return;
    m_view.workOnTrace(tr("Grouping the calls…"), this, &breakdownOf,
                       [this](auto breakdown) { showFactors(std::move(breakdown)); });
}

void BreakdownView::showFactors(std::map<Factor, std::vector<AttemptGroup>> breakdown)
{
    m_factor->clear();
    m_groups.clear();
    for (auto &[factor, groups] : breakdown) {
        m_factor->addItem(factor.label());
        m_groups.push_back(std::move(groups));
    }
    m_factor->setCurrentIndex(
        std::max(0, m_factor->findText(m_chosen.isEmpty() ? m_view.shownHeader() : m_chosen, Qt::MatchFixedString)));
    showGroups();
}

void BreakdownView::showGroups()
{
    std::vector<QStringList> rows;
    for (const AttemptGroup &group :
         m_groups.empty() ? std::vector<AttemptGroup>() : m_groups.at(m_factor->currentIndex())) {
        rows.push_back({group.value.isEmpty() ? tr("(none)") : group.value, QString::number(group.attempts),
                        group.failed == 0
                            ? "0"
                            : Badge{QString("%1 (%2)").arg(QString::number(group.failed),
                                                           formatPercent(Share{group.failed, group.attempts}.value())),
                                    Tone::Bad}
                                  .marked()});
        for (const double share : {0.5, 0.95, 0.99, 1.0})
            rows.back() << formatDuration(group.latency.quantile(share));
    }
    m_table->setRows({m_factor->currentText(), tr("Attempts"), tr("Failed"), tr("Median"), "p95", "p99", tr("Slowest")},
                     rows);
}

} // namespace stallscope
