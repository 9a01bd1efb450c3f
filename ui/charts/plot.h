#pragma once

#include "ui/common/legend.h"
#include "ui/common/time_scale.h"

#include <QWidget>

class QCategoryAxis;
class QChart;
class QChartView;
class QXYSeries;

namespace stallscope {

/// A chart over run time. It is the only user of Qt Charts, which is deprecated since Qt 6.10.
class Plot : public QWidget {
    Q_OBJECT

public:
    struct Point {
        Duration at{};
        double value = 0;
    };
    struct Dots {
        Marker marker = Marker::Circle;
        QColor colour;
        std::vector<Point> points;
    };
    /// One layer of a stack of bars that divide the time range evenly.
    struct Bars {
        QColor colour;
        QList<double> values;
    };
    struct Content {
        TimeRange time{0s, 1s};
        double low = 0;
        double high = 1;
        std::vector<std::pair<double, QString>> valueTicks;
        std::vector<Bars> bars;
        std::vector<Dots> dots;
        std::vector<Dots> lines; ///< Each joins its points.
        /// In seconds, for a horizontal axis that is not run time.
        std::vector<std::pair<double, QString>> timeTicks;

        /// Makes the vertical axis a count from 0, with round ticks.
        void countUpTo(int tallest);
    };

    Plot();

    void setContent(const Content &content);
    const Content &content() const { return m_content; }
    /// The widget that gets the mouse. Positions below are in its coordinates.
    QWidget *surface() const;
    TimeScale scale() const;
    QPointF place(const Point &point) const;

private:
    void addBars(const Content &content);
    void addDots(const Dots &dots);
    void addLine(const Dots &line);
    void attach(QXYSeries *series, const std::vector<Point> &points);

    QChart *m_chart;
    QChartView *m_view;
    QCategoryAxis *m_time;
    QCategoryAxis *m_value;
    Content m_content;
};

} // namespace stallscope
