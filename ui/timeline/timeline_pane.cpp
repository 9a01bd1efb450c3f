#include "ui/timeline/timeline_pane.h"

#include "core/diagnosis/wording.h"
#include "ui/common/legend.h"
#include "ui/common/theme.h"
#include "ui/timeline/connections_view.h"
#include "ui/timeline/timeline_view.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace stallscope {

namespace {

QWidget *withLegend(QWidget *view, std::vector<Legend::Entry> entries)
{
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(view, 1);
    layout->addWidget(new Legend(std::move(entries)));
    return page;
}

} // namespace

TimelinePane::TimelinePane(RunView &view)
{
    auto *tabs = new QTabBar;
    name(tabs, "lanes", tr("Timeline or connections"));
    tabs->setDrawBase(false);
    tabs->setExpanding(false);
    tabs->addTab(tr("Timeline"));
    tabs->addTab(tr("Connections"));
    auto *fit = new QToolButton;
    fit->setObjectName("fitAll");
    fit->setText(tr("Fit all"));
    fit->setToolTip(tr("Drag or Ctrl+wheel to zoom; Ctrl+0 fits all"));
    fit->setAutoRaise(true);
    QWidget *switches = makeCallSwitches(view);
    auto *pages = new QStackedWidget;
    pages->addWidget(makeTimeline(view));
    pages->addWidget(makeConnections(view));

    auto *top = new QHBoxLayout;
    top->addWidget(tabs, 1);
    top->addWidget(switches);
    top->addWidget(fit);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 5, 8, 7);
    layout->setSpacing(3);
    layout->addLayout(top);
    layout->addWidget(pages, 1);

    connect(fit, &QToolButton::clicked, &view, [&view] { view.setRange(std::nullopt); });
    connect(tabs, &QTabBar::currentChanged, this, [this, pages, switches, &view](int tab) {
        if (tab == 1)
            view.setAligned(false);
        pages->setCurrentIndex(tab);
        switches->setVisible(tab == 0);
        emit connectionsShown(tab == 1);
    });
}

QWidget *TimelinePane::makeCallSwitches(RunView &view)
{
    auto *align = new QCheckBox(tr("Align calls"));
    align->setObjectName("alignCalls");
    align->setToolTip(tr("Start every call at zero"));
    auto *failures = new QCheckBox(tr("Failures only"));
    failures->setObjectName("failuresOnly");
    failures->setToolTip(tr("Show only calls with a failed attempt"));
    auto *unfocus = new QToolButton;
    unfocus->setObjectName("showAllCalls");

    connect(align, &QCheckBox::toggled, &view, &RunView::setAligned);
    connect(failures, &QCheckBox::toggled, &view, &RunView::setFailuresOnly);
    connect(unfocus, &QToolButton::clicked, &view, [&view] { view.focusOn({}); });
    connect(&view, &RunView::rangeChanged, align, [&view, align] { align->setChecked(view.isAligned()); });
    connect(&view, &RunView::filterChanged, failures, [&view, failures] { failures->setChecked(view.failuresOnly()); });
    for (const auto signal : {&RunView::filterChanged, &RunView::replaced}) {
        connect(&view, signal, unfocus, [&view, unfocus] {
            unfocus->setText(tr("%n call(s) shown ✕", nullptr, static_cast<int>(view.focus().size())));
            unfocus->setVisible(!view.focus().empty() && std::ssize(view.focus()) < view.trace()->callCount());
        });
    }

    auto *switches = new QWidget;
    auto *layout = new QHBoxLayout(switches);
    layout->setContentsMargins({});
    for (QWidget *control : std::initializer_list<QWidget *>{unfocus, align, failures})
        layout->addWidget(control);
    unfocus->hide();
    return switches;
}

QWidget *TimelinePane::makeTimeline(RunView &view)
{
    std::vector<Legend::Entry> entries;
    for (const Phase phase : allValues<Phase>())
        entries.push_back({phaseLabel(phase), Marker::Square,
                           [phase](const QPalette &palette) { return phaseBrush(phase, palette); }});
    entries.push_back(
        {tr("Backoff"), Marker::Square, [](const QPalette &palette) { return phaseBrush(std::nullopt, palette); }});
    entries.push_back({tr("Effect"), Marker::Diamond, [](const QPalette &palette) { return palette.text(); }});
    return withLegend(new TimelineView(view), std::move(entries));
}

QWidget *TimelinePane::makeConnections(RunView &view)
{
    return withLegend(
        new ConnectionsView(view),
        {{tr("busy, new"), Marker::Square, [](const QPalette &) { return newConnectionColour(); }},
         {tr("busy, reused"), Marker::Square, reusedConnectionColour},
         {tr("idle"), Marker::Line, [](const QPalette &palette) { return phaseBrush(Phase::PoolWait, palette); }},
         {tr("failed"), Marker::Cross, [](const QPalette &palette) { return toneColour(Tone::Bad, palette); }}});
}

} // namespace stallscope
