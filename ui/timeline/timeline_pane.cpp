#include "ui/timeline/timeline_pane.h"

#include "core/diagnosis/wording.h"
#include "ui/common/legend.h"
#include "ui/common/theme.h"
#include "ui/timeline/breakdown_view.h"
#include "ui/timeline/connections_view.h"
#include "ui/timeline/needed_steps_view.h"
#include "ui/timeline/timeline_view.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>
#include <QTimer>
#include <QToolButton>

namespace stallscope {

namespace {

QWidget *withLegend(QWidget *view, std::vector<Legend::Entry> entries)
{
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins(6, 0, 0, 2);
    layout->setSpacing(2);
    layout->addWidget(view, 1);
    layout->addWidget(new Legend(std::move(entries)));
    return page;
}

QWidget *makeTimeline(TimelineView *timeline)
{
    std::vector<Legend::Entry> entries;
    for (const Phase phase : allValues<Phase>())
        entries.push_back({phaseLabel(phase), Marker::Square,
                           [phase](const QPalette &palette) { return phaseBrush(phase, palette); }});
    entries.push_back({TimelinePane::tr("Backoff"), Marker::Square,
                       [](const QPalette &palette) { return phaseBrush(std::nullopt, palette); }});
    entries.push_back(
        {TimelinePane::tr("Effect"), Marker::Diamond, [](const QPalette &palette) { return palette.text(); }});
    return withLegend(timeline, std::move(entries));
}

QWidget *makeConnections(RunView &view)
{
    return withLegend(
        new ConnectionsView(view),
        {{TimelinePane::tr("busy, new"), Marker::Square, [](const QPalette &) { return newConnectionColour(); }},
         {TimelinePane::tr("busy, reused"), Marker::Square, reusedConnectionColour},
         {TimelinePane::tr("idle"), Marker::Line,
          [](const QPalette &palette) { return phaseBrush(Phase::PoolWait, palette); }},
         {TimelinePane::tr("failed"), Marker::Cross,
          [](const QPalette &palette) { return toneColour(Tone::Bad, palette); }}});
}

} // namespace

TimelinePane::TimelinePane(RunView &view) : m_timeline(new TimelineView(view))
{
    auto *tabs = new FlatTabs("lanes", tr("Views of the run"));
    for (const QString &title : {tr("Timeline"), tr("Connections"), tr("Breakdown")})
        tabs->addTab(title);
    auto *breakdown = new BreakdownView(view);
    auto *pages = new QStackedWidget;
    for (QWidget *page : QWidgetList{makeTimeline(m_timeline), makeConnections(view), breakdown})
        pages->addWidget(page);
    QWidget *filter = makeFilter(view);

    auto *top = new QHBoxLayout;
    top->setContentsMargins(4, 0, 6, 0);
    top->setSpacing(4);
    top->addWidget(tabs);
    top->addStretch(1);
    top->addWidget(filter, 1);
    top->addWidget(makeOptions(view));
    makeColumn(this, {makeDivider(), new NeededStepsView(view), pages})->insertLayout(0, top);

    connect(breakdown, &BreakdownView::groupChosen, tabs, [tabs] { tabs->setCurrentIndex(0); });
    connect(tabs, &QTabBar::currentChanged, this, [this, pages, filter, &view](int tab) {
        if (tab == 1)
            view.setAligned(false);
        pages->setCurrentIndex(tab);
        filter->setVisible(tab == 0);
        emit connectionsShown(tab == 1);
    });
}

int TimelinePane::heightFor(int rows) const
{
    return height() - m_timeline->viewport()->height() +
           rows * std::max(m_timeline->sizeHintForRow(0), fontMetrics().height()) + 4;
}

QWidget *TimelinePane::makeFilter(RunView &view)
{
    auto *field = new QLineEdit;
    name(field, "filter", tr("Filter"));
    field->setPlaceholderText(tr("Filter: 5xx, >250ms, any text"));
    field->setClearButtonEnabled(true);
    field->setMaximumWidth(field->fontMetrics().averageCharWidth() * 36);
    QToolButton *unfocus = makeQuietButton("showAllCalls", {});
    // Each change reads every call.
    auto *settling = new QTimer(field);
    settling->setSingleShot(true);
    settling->callOnTimeout(&view, [&view, field] { view.setFilterText(field->text()); });
    connect(field, &QLineEdit::textChanged, settling,
            [&view, settling] { settling->start(view.trace() && view.trace()->callCount() > 20'000 ? 600ms : 100ms); });
    connect(unfocus, &QToolButton::clicked, &view, [&view] { view.focusOn({}); });
    connect(&view, &RunView::replaced, field, &QLineEdit::clear);
    for (const auto signal : {&RunView::filterChanged, &RunView::replaced}) {
        connect(&view, signal, unfocus, [&view, unfocus] {
            unfocus->setText(tr("%1 shown. Show all").arg(view.focus().size()));
            unfocus->setVisible(!view.focus().empty() && std::ssize(view.focus()) < view.trace()->callCount());
        });
    }
    auto *box = new QWidget;
    auto *layout = new QHBoxLayout(box);
    layout->setContentsMargins({});
    layout->addStretch();
    layout->addWidget(unfocus);
    layout->addWidget(field, 10);
    unfocus->hide();
    return box;
}

QToolButton *TimelinePane::makeOptions(RunView &view)
{
    QToolButton *button = makeQuietButton("timelineOptions", tr("Show") + " ▾");
    auto *menu = new QMenu(button);
    connect(button, &QToolButton::clicked, menu,
            [button, menu] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    const auto addSwitch = [&](const QString &id, const QString &text, void (RunView::*set)(bool),
                               bool (RunView::*get)() const) {
        QAction *action = menu->addAction(text, &view, set);
        action->setObjectName("action." + id);
        action->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, action, [action, get, &view] { action->setChecked((view.*get)()); });
    };
    addSwitch("failuresOnly", tr("Only calls with a failed attempt"), &RunView::setFailuresOnly,
              &RunView::failuresOnly);
    addSwitch("alignCalls", tr("Align the calls' start times"), &RunView::setAligned, &RunView::isAligned);
    menu->addAction(tr("The whole run"), &view, [&view] { view.setRange(std::nullopt); });
    connect(&view, &RunView::filterChanged, button,
            [button, &view] { button->setText((view.failuresOnly() ? tr("Failures only") : tr("Show")) + " ▾"); });
    return button;
}

} // namespace stallscope
