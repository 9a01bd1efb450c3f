#include "ui/charts/plot.h"

#include "ui/common/theme.h"

#include <QBarSet>
#include <QBoxLayout>
#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QScatterSeries>
#include <QStackedBarSeries>

namespace stallscope {
namespace {

void setTicks(QCategoryAxis &axis, double low, double high, const std::vector<std::pair<double, QString>> &ticks,
              const QPalette &palette)
{
    for (const QString &label : axis.categoriesLabels())
        axis.remove(label);
    axis.setRange(low, high);
    axis.setStartValue(low - (high - low));
    for (const auto &[value, text] : ticks)
        axis.append(text.toHtmlEscaped(), value);
    axis.setLabelsColor(dimColour(palette));
    axis.setGridLineColor(lineColour(palette));
}

} // namespace

void Plot::Content::countUpTo(int tallest)
{
    const qint64 step = roundStep(Duration(tallest), 3).count();
    for (qint64 tick = 0; tick < tallest + step; tick += step)
        valueTicks.emplace_back(tick, QString::number(tick));
    high = valueTicks.back().first;
}

Plot::Plot()
    : m_chart(new QChart), m_view(new QChartView(m_chart)), m_time(new QCategoryAxis), m_value(new QCategoryAxis)
{
    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->setMargins({0, fontMetrics().height() * 2 / 3, 4, 0});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    for (QCategoryAxis *axis : {m_time, m_value}) {
        axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        axis->setTruncateLabels(false);
        axis->setLineVisible(false);
        axis->setLabelsFont(font());
        m_chart->addAxis(axis, axis == m_time ? Qt::AlignBottom : Qt::AlignLeft);
    }
    m_time->setGridLineVisible(false);
    m_view->setRenderHint(QPainter::Antialiasing);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->setInteractive(false);
    m_view->viewport()->setBackgroundRole(QPalette::Base);
    m_view->setBackgroundRole(QPalette::Base);
    m_view->setMinimumSize(140, 80);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view);
}

void Plot::setContent(const Content &content)
{
    m_content = content;
    m_chart->removeAllSeries();
    addBars(content);
    for (const Dots &line : content.lines)
        addLine(line);
    for (const Dots &dots : content.dots)
        addDots(dots);
    const Duration step = roundStep(content.time.length(), width() / fontMetrics().horizontalAdvance("00000.0 ms") - 1);
    auto timeTicks = content.timeTicks;
    for (const Duration tick : timeTicks.empty() ? ticksOf(content.time, step) : std::vector<Duration>())
        timeTicks.emplace_back(toSeconds(tick), tickText(tick, step));
    // A label at the very edge would be cut.
    std::erase_if(timeTicks, [&](const auto &tick) {
        return (toSeconds(content.time.to) - tick.first) * width() <
               toSeconds(content.time.length()) * 0.7 * fontMetrics().horizontalAdvance(tick.second);
    });
    setTicks(*m_time, toSeconds(scale().range.from), toSeconds(scale().range.to), timeTicks, palette());
    setTicks(*m_value, content.low, content.high, content.valueTicks, palette());
}

void Plot::addBars(const Content &content)
{
    if (content.bars.empty())
        return;
    auto *series = new QStackedBarSeries;
    series->setBarWidth(0.8);
    for (const Bars &bars : content.bars) {
        auto *set = new QBarSet({});
        set->append(bars.values);
        set->setColor(bars.colour);
        set->setPen(Qt::NoPen);
        series->append(set);
    }
    // With no horizontal axis of its own, the series spreads its bars over the whole width.
    m_chart->addSeries(series);
    series->attachAxis(m_value);
}

void Plot::addDots(const Dots &dots)
{
    const int side = fontMetrics().height() * (dots.marker == Marker::Ring ? 4 : 2) / 3;
    QImage image(4 * side, 4 * side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintMarker(painter, dots.marker, QRectF(image.rect()).adjusted(5, 5, -5, -5), dots.colour);
    painter.end();

    auto *series = new QScatterSeries;
    series->setMarkerSize(side);
    series->setLightMarker(
        image.scaled(image.size() / 4 * devicePixelRatio(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    series->setPen(Qt::NoPen);
    series->setBrush(QColor(Qt::transparent));
    attach(series, dots.points);
}

void Plot::addLine(const Dots &line)
{
    auto *series = new QLineSeries;
    series->setPen(penFor(line.marker, line.colour));
    attach(series, line.points);
}

void Plot::attach(QXYSeries *series, const std::vector<Point> &points)
{
    QList<QPointF> places;
    for (const Point &point : points)
        places.append({toSeconds(point.at), point.value});
    // Appending to an attached series is quadratic.
    series->replace(places);
    m_chart->addSeries(series);
    series->attachAxis(m_time);
    series->attachAxis(m_value);
}

QWidget *Plot::surface() const
{
    return m_view->viewport();
}

TimeScale Plot::scale() const
{
    // Room at the left, so that a dot at the very start is not cut in half.
    const Duration margin = m_content.bars.empty() ? m_content.time.length() / 28 : 0s;
    return {{m_content.time.from - margin, m_content.time.to},
            m_chart->plotArea().left(),
            std::max(m_chart->plotArea().width(), 1.0)};
}

QPointF Plot::place(const Point &point) const
{
    const QRectF area = m_chart->plotArea();
    return {scale().x(point.at),
            area.bottom() - area.height() * (point.value - m_content.low) / (m_content.high - m_content.low)};
}

} // namespace stallscope
