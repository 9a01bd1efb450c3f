#pragma once

#include "ui/charts/plot.h"
#include "ui/common/widgets.h"
#include "ui/model/run_view.h"

#include <QTimer>

namespace stallscope {

/// A titled plot of the run on show, which follows the shared time range.
class ChartCard : public Card {
    Q_OBJECT

protected:
    ChartCard(RunView &view, const QString &id, const QString &title, std::vector<Legend::Entry> legend);

    /// Goes through the trace, on another thread if it is large, and then calls draw().
    virtual void redraw(TimeRange range) = 0;
    void draw(const Plot::Content &content) { m_plot->setContent(content); }
    virtual QString describe(QPointF position) const = 0;
    virtual void clicked(QPointF) {}

    RunView &view() const { return m_view; }
    Legend &legend() const { return *m_legend; }
    const Plot &plot() const { return *m_plot; }
    void redrawSoon();
    /// It takes the title's place whenever it is visible.
    void addTitleChoice(QWidget *choice);
    void showTitleChoice(bool shown);
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    RunView &m_view;
    Plot *m_plot;
    Label *m_title;
    Legend *m_legend = nullptr;
    QWidget *m_choice = nullptr;
    QTimer m_redraw;
};

} // namespace stallscope
