#include "ui/charts/chart_card.h"

#include "ui/model/range_gestures.h"

#include <QBoxLayout>
#include <QHelpEvent>
#include <QToolTip>

namespace stallscope {

ChartCard::ChartCard(RunView &view, const QString &id, const QString &title, std::vector<Legend::Entry> legend)
    : m_view(view), m_plot(new Plot), m_title((new Label(title))->emphasised())
{
    name(m_plot, id, title);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 4, 8, 0);
    layout->setSpacing(0);
    auto *top = new QHBoxLayout;
    top->setSpacing(12);
    top->addWidget(m_title, 0, Qt::AlignTop);
    m_title->setMinimumWidth(m_title->sizeHint().width());
    m_legend = new Legend(std::move(legend));
    top->addWidget(m_legend, 1);
    layout->addLayout(top);
    layout->addWidget(m_plot, 1);
    m_plot->surface()->installEventFilter(this);
    new RangeGestures(m_plot->surface(), view, [this] { return m_plot->scale(); }, true);

    // Gathers the steps of a zoom or a resize into one pass over the trace.
    m_redraw.setSingleShot(true);
    m_redraw.setInterval(40ms);
    m_redraw.callOnTimeout(this, [this] {
        if (isVisible())
            m_view.trace() ? redraw(m_view.runRange()) : draw({});
    });
    // The chart of a large run takes a moment, in which that of the run before would pass for it.
    connect(&view, &RunView::replaced, this, [this] { draw({}); });
    connect(&view, &RunView::figuresDue, this, &ChartCard::redrawSoon);
    connect(&view, &RunView::rangeChanged, this, &ChartCard::redrawSoon);
}

void ChartCard::addTitleChoice(QWidget *choice)
{
    m_choice = choice;
    static_cast<QHBoxLayout *>(layout()->itemAt(0)->layout())->insertWidget(0, choice, 0, Qt::AlignTop);
    showTitleChoice(false);
}

void ChartCard::showTitleChoice(bool shown)
{
    m_choice->setVisible(shown);
    m_title->setVisible(!shown);
}

void ChartCard::redrawSoon()
{
    m_redraw.start();
}

bool ChartCard::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show || event->type() == QEvent::PaletteChange)
        redrawSoon();
    return Card::event(event);
}

bool ChartCard::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::MouseButtonRelease && !m_redraw.isActive())
        clicked(static_cast<QMouseEvent *>(event)->position());
    if (event->type() != QEvent::ToolTip)
        return false;
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), plainTooltip(describe(help->pos())), this);
    return true;
}

} // namespace stallscope
