#include "ui/timeline/bar_delegate.h"

#include "core/diagnosis/lab_wording.h"
#include "ui/common/legend.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <span>

namespace stallscope {
namespace {

void paintLimitLine(QPainter &painter, const QStyleOptionViewItem &option, double x)
{
    if (x < option.rect.left() || x > option.rect.right())
        return;
    painter.setPen(QPen(toneColour(Tone::Bad, option.palette), 1, Qt::DashLine));
    painter.drawLine(QLineF(x, option.rect.top(), x, option.rect.bottom()));
}

/// Hollows out the stretches of a stream in which no event came, and marks its events and, with dots, its pings.
void paintEvents(QPainter &painter, const QStyleOptionViewItem &option, const TimeScale &scale, const QRectF &lane,
                 const Attempt &attempt, Duration now)
{
    const StreamFigures &stream = *attempt.events();
    const QList<Duration> &times = attempt.response->eventTimes;
    const QColor body = phaseBrush(Phase::Body, option.palette).color();
    const QColor faint = blend(option.palette.color(QPalette::Base), body, 0.25);
    Duration begun = attempt.start;
    for (const Span &span : attempt.spans)
        begun += span.phase == Phase::Body ? 0s : span.length;
    const bool hasAllTimes = times.size() == stream.events + stream.pings;
    paintStretch(painter, scale, lane,
                 {begun, hasAllTimes || times.isEmpty() ? attempt.end.value_or(now) : times.last()}, faint);
    if (stream.longestGap > std::max<Duration>(1s, 10 * stream.usualGap.value_or(1h)))
        paintStretch(painter, scale, lane, {stream.longestGapFrom, stream.longestGapFrom + *stream.longestGap},
                     blend(option.palette.color(QPalette::Base), toneColour(Tone::Bad, option.palette), 0.3));
    for (const Duration time : times) {
        const bool isPing = std::ranges::binary_search(stream.pingTimes, time);
        painter.fillRect(isPing ? QRectF(scale.x(time) - 1, lane.center().y() - 1, 2, 2)
                                : QRectF(scale.x(time) - 0.5, lane.top(), 1.5, lane.height()),
                         isPing ? dimColour(option.palette) : body);
    }
}

} // namespace

BarDelegate::BarDelegate(const RunView &view, const TimelineModel &model, Ruler *ruler)
    : QStyledItemDelegate(ruler), m_view(view), m_model(model), m_ruler(*ruler)
{
}

QSize BarDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const
{
    return {0, option.fontMetrics.height() * 5 / 4};
}

TimeScale BarDelegate::scaleFor(const Call &call) const
{
    TimeScale scale = m_ruler.scale();
    if (m_view.isAligned())
        scale.range = {scale.range.from + call.start, scale.range.to + call.start};
    return scale;
}

void BarDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const AttemptRef ref = m_model.refAt(index);
    painter->save();
    painter->setClipRect(option.rect);
    if (index.column() == TimelineModel::Bars) {
        paintBars(*painter, option, ref);
    } else {

        const QVariant colour = index.data(Qt::ForegroundRole);

        painter->setPen(colour.isValid() ? colour.value<QColor>() : option.palette.color(QPalette::Text));
        painter->drawText(
            option.rect.adjusted(2, 0, index.column() == TimelineModel::Took ? -10 : 0, 0),
            index.data(Qt::TextAlignmentRole).toInt(),
            painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, option.rect.width() - 2));
    }
    painter->restore();
}

void BarDelegate::paintBars(QPainter &painter, const QStyleOptionViewItem &option, const AttemptRef &ref) const
{
    const Trace &trace = *m_view.trace();
    const Call call = m_view.call(ref.call);
    if (ref.attempt >= std::ssize(call.attempts))
        return;
    const TimeScale scale = scaleFor(call);
    const double height = option.rect.height();
    const QRectF lane = QRectF(option.rect).adjusted(0, qRound(height * 0.23), 0, -qRound(height * 0.23));
    paintBreaker(painter, option, scale);
    m_ruler.paintGrid(painter, option.rect);
    for (const Segment &segment :
         ref.attempt ? segmentsOf(call, *ref.attempt, trace.length) : segmentsOf(call, trace.length))
        paintStretch(painter, scale, lane, {segment.start, segment.end}, phaseBrush(segment.phase, option.palette));
    if (const auto deadline = trace.scenario.timeouts[Limit::Deadline];
        deadline && !trace.watched && (m_view.isAligned() || !call.succeeded))
        paintLimitLine(painter, option, scale.x(call.start + *deadline));

    for (const Attempt &attempt :
         ref.attempt ? std::span(call.attempts).subspan(*ref.attempt, 1) : std::span(call.attempts)) {
        if (attempt.events())
            paintEvents(painter, option, scale, lane, attempt, trace.length);
        if (attempt.error && attempt.error->kind != ErrorKind::Cancelled) {
            const double side = height * 0.34;
            const QRectF box(scale.x(*attempt.end) - side / 2, lane.center().y() - side / 2, side, side);
            paintMarker(painter, Marker::Circle, box.adjusted(-3, -3, 3, 3), option.palette.base());
            paintMarker(painter, Marker::Cross, box, toneColour(Tone::Bad, option.palette));
        }
        for (const ServerSegment &part : serverSegmentsOf(attempt)) {
            const QRectF inner = lane.adjusted(0, lane.height() / 2, 0, -1);
            paintStretch(painter, scale, inner, {part.start, part.end}, QColor(255, 255, 255, 120));
            paintStretch(painter, scale, inner, {part.end, part.end}, option.palette.base());
        }
        if (ref.attempt || attempt.progress)
            paintNotes(painter, option, call, attempt);
        if (!attempt.injected.isEmpty())
            paintStretch(painter, scale, QRectF(lane.left(), lane.bottom() + 1, lane.width(), 2),
                         {attempt.start, attempt.end.value_or(trace.length)}, toneColour(Tone::Bad, option.palette));
    }
    if (call.attempts.empty())
        paintMarker(painter, Marker::Cross, QRectF(scale.x(call.start) - 3, lane.center().y() - 3, 6, 6),
                    toneColour(Tone::Bad, option.palette));
    for (const LabRequest &seen : trace.seenByLab(ref)) {
        if (!seen.effect)
            continue;
        // Above the bar's middle, since a lost reply's cross often falls on the same instant.
        const QRectF box(scale.x(seen.effect->at) - height * 0.24, option.rect.top(), height * 0.48, height * 0.48);
        paintMarker(painter, Marker::Diamond, box.adjusted(-1.5, -1.5, 1.5, 1.5), option.palette.base());
        paintMarker(painter, Marker::Diamond, box, option.palette.text());
    }
}

void BarDelegate::paintBreaker(QPainter &painter, const QStyleOptionViewItem &option, const TimeScale &scale) const
{
    const auto &changes = m_view.trace()->breaker;
    for (std::size_t i = 0; i < changes.size(); ++i) {
        if (changes[i].state == BreakerState::Closed)
            continue;
        const Tone tone = changes[i].state == BreakerState::Open ? Tone::Bad : Tone::Warning;
        paintStretch(painter, scale, option.rect,
                     {changes[i].at, i + 1 < changes.size() ? changes[i + 1].at : m_view.trace()->length},
                     blend(option.palette.color(QPalette::Base), toneColour(tone, option.palette),
                           tone == Tone::Bad ? 0.1 : 0.35));
    }
}

void BarDelegate::paintNotes(QPainter &painter, const QStyleOptionViewItem &option, const Call &call,
                             const Attempt &attempt) const
{
    const TimeScale scale = scaleFor(call);
    const auto writeBetween = [&](double left, double right, Qt::Alignment side, const QString &text) {
        const QRectF room = QRectF(left + 8, option.rect.top(), right - left - 12, option.rect.height());
        const bool fits = room.width() >= option.fontMetrics.horizontalAdvance(text) &&
                          left >= option.rect.left() - 8 && right <= option.rect.right() + 8;
        painter.setPen(dimColour(option.palette));
        if (fits)
            painter.drawText(room, static_cast<int>(side | Qt::AlignVCenter), text);
        return fits;
    };
    if (attempt.progress && attempt.progress->limit) {
        const double due = scale.x(attempt.progress->due);
        paintLimitLine(painter, option, due);
        writeBetween(scale.x(m_view.trace()->length), due, Qt::AlignRight,
                     tr("%1 limit").arg(limitLabel(*attempt.progress->limit)));
    }
    if (!attempt.decision)
        return;
    const Decision &decision = *attempt.decision;
    QStringList notes;
    if (!attempt.injected.isEmpty())
        notes << tr("injected %1").arg(attempt.injected.section(' ', 0, 0));
    Duration end = *attempt.end + decision.wait.value_or(0s);
    for (const LabRequest &seen :
         m_view.trace()->seenByLab({call.id, static_cast<int>(&attempt - call.attempts.data())})) {
        if (seen.effect) {
            notes << effectLabel(*seen.effect);
            end = std::max(end, seen.effect->at);
        } else if (seen.ruling == LedgerOutcome::Replayed) {
            notes << tr("stored reply");
        }
    }
    if (decision.reason != Reason::Succeeded)
        notes << (decision.retry && decision.retryAfter ? tr("Retry-After %1").arg(formatDuration(*decision.retryAfter))
                                                        : reasonLabel(decision));
    const QString text = notes.join(", ");
    if (!writeBetween(scale.x(end), option.rect.right(), Qt::AlignLeft, text))
        writeBetween(option.rect.left(), scale.x(attempt.start), Qt::AlignRight, text);
}

bool BarDelegate::helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &,
                            const QModelIndex &index)
{
    if (!index.isValid())
        return false;
    const Trace &trace = *m_view.trace();
    const AttemptRef ref = m_model.refAt(index);
    const Call call = m_view.call(ref.call);
    if (call.attempts.empty())
        return false;
    const Duration pointed =
        index.column() == TimelineModel::Bars ? scaleFor(call).at(event->pos().x()) : Duration::max();
    const auto after = std::ranges::upper_bound(call.attempts, pointed, {}, &Attempt::start);
    const int number = ref.attempt.value_or(std::max(0, static_cast<int>(after - call.attempts.begin()) - 1));
    const Attempt &attempt = call.attempts[number];
    QStringList lines{
        tr("Call %1, attempt %2, from %3").arg(call.id).arg(number + 1).arg(formatDuration(attempt.start)),
        resultText(attempt)};
    for (const Segment &segment : segmentsOf(call, number, trace.length))
        lines << tr("%1: %2").arg(segmentLabel(segment), formatDuration(segment.end - segment.start));
    for (const ServerSegment &part : serverSegmentsOf(attempt))
        lines << tr("Server, %1: %2").arg(part.name, formatDuration(part.end - part.start));
    lines << injectedText(attempt);
    for (const LabRequest &seen : trace.seenByLab({call.id, number}))
        lines << labText(seen);
    lines.removeAll(QString());
    if (attempt.decision)
        lines << explainDecision(call, attempt, trace.scenario).why;
    QToolTip::showText(event->globalPos(), plainTooltip(lines.join('\n').trimmed()), view);
    return true;
}

} // namespace stallscope
