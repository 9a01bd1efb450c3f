#include "ui/model/run_view.h"

#include "core/diagnosis/wording.h"
#include "core/trace/close_out.h"
#include "ui/common/time_scale.h"

namespace stallscope {

void RunView::show(std::shared_ptr<const Trace> trace)
{
    m_trace = std::move(trace);
    m_selection.reset();
    m_range.reset();
    m_focus.clear();
    m_unredacted.clear();
    m_filterText.clear();
    m_shownHeader.clear();
    m_running.clear();
    m_readCalls.clear();
    m_hasFailed = false;
    m_lastActivity = m_longestCall = m_runHorizon = m_callHorizon = 0s;
    if (m_trace) {
        for (const Call &call : m_trace->calls)
            noteEnd(call);
    }
    m_summary.reset();
    m_occupancy.reset();
    emit replaced();
    emit selectionChanged();
    renewFigures();
}

Call RunView::call(int id) const
{
    if (const Call *found = m_trace->findCall(id))
        return *found;
    if (!m_readCalls.contains(id))
        m_readCalls.insert(id, new Call(m_trace->readCall(id)));
    return *m_readCalls.object(id);
}

const ResponseParts *RunView::unredacted(const AttemptRef &ref) const
{
    const auto found = std::ranges::find(m_unredacted, ref, &Unredacted::ref);
    return found == m_unredacted.end() ? nullptr : &found->response;
}

std::shared_ptr<const Trace> RunView::finishedTrace() const
{
    return m_trace->finished ? m_trace : std::make_shared<const Trace>(snapshotOf(*m_trace));
}

void RunView::setFilterText(const QString &text)
{
    if (std::exchange(m_filterText, text.simplified()) != text.simplified())
        emit filterChanged();
}

void RunView::showHeader(const QByteArray &name)
{
    m_shownHeader = name;
    emit shownHeaderChanged();
}

void RunView::renewFigures()
{
    m_summary.reset();
    m_occupancy.reset();
    emit figuresDue();
    m_sinceFigures.start();
}

const Summary &RunView::summary() const
{
    return m_summary ? *m_summary : m_summary.emplace(summarize(*m_trace));
}

const Occupancy &RunView::occupancy()
{
    if (m_occupancy)
        return *m_occupancy;
    if (!isForBackground())
        return m_occupancy.emplace(*m_trace);
    workOnTrace(
        tr("Listing the connections…"), this, [](const Trace &trace) { return Occupancy(trace); },
        [this](Occupancy occupancy) {
            m_occupancy = std::move(occupancy);
            emit occupancyReady();
        });
    return m_occupancy.emplace(Trace());
}

void RunView::noteUpdate(const std::vector<int> &calls)
{
    for (const int id : calls) {
        const Call &call = m_trace->call(id);
        if (const auto failed = std::ranges::find_if(call.attempts, &Attempt::failed);
            failed != call.attempts.end() && !std::exchange(m_hasFailed, true))
            emit firstFailure(tr("Call %1: %2").arg(QString::number(id), resultText(*failed)));
        if (call.end) {
            noteEnd(call);
            m_running.erase(id);
        } else {
            m_running.insert(id);
        }
    }
    if (m_trace->finished && !m_trace->labRequests.empty()) {
        for (const Call &call : m_trace->calls)
            noteEnd(call);
    }
    extendWhole();
    emit updated(calls);
    // A larger trace takes longer to go through, so it is gone through less often.
    if (m_trace->finished || m_sinceFigures.hasExpired(200 + std::min(m_trace->callCount() / 100, 2000)))
        renewFigures();
}

void RunView::noteEnd(const Call &call)
{
    Duration end = call.end.value_or(call.start);
    for (const LabRequest &seen : m_trace->seenByLab({call.id}))
        end = std::max(end, seen.effect ? seen.effect->at : end);
    m_longestCall = std::max(m_longestCall, end - call.start);
    m_lastActivity = std::max(m_lastActivity, end);
}

void RunView::extendWhole()
{
    for (const int id : m_running) {
        const Call &call = m_trace->call(id);
        m_longestCall = std::max(m_longestCall, m_trace->length - call.start);
        const Attempt *last = call.attempts.empty() ? nullptr : &call.attempts.back();
        if (!last || !last->progress || !last->progress->limit)
            continue;
        // Room is made for a limit only once the attempt is plainly heading for it, or quick calls would be specks.
        const Duration due = last->progress->due;
        if ((m_trace->length - last->start) * 25 > due - last->start) {
            m_runHorizon = std::max(m_runHorizon, due);
            m_callHorizon = std::max(m_callHorizon, due - call.start);
        }
    }
    if (m_trace->finished)
        m_runHorizon = m_callHorizon = 0s;
}

void RunView::select(const AttemptRef &selection)
{
    if (std::exchange(m_selection, selection) != selection)
        emit selectionChanged();
}

std::optional<AttemptRef> RunView::longestRunning() const
{
    if (m_running.empty())
        return std::nullopt;
    const Call &call = m_trace->call(*m_running.begin());
    if (call.attempts.empty() || m_trace->length - call.start < 150ms)
        return std::nullopt;
    return AttemptRef{call.id, static_cast<int>(call.attempts.size()) - 1};
}

void RunView::setAligned(bool aligned)
{
    if (std::exchange(m_aligned, aligned) != aligned)
        setRange(std::nullopt);
}

void RunView::setFailuresOnly(bool only)
{
    if (std::exchange(m_failuresOnly, only) != only)
        emit filterChanged();
}

void RunView::focusOn(std::vector<int> calls)
{
    m_focus = std::move(calls);
    emit filterChanged();
}

TimeRange RunView::whole() const
{
    return m_aligned ? TimeRange{0s, scaled(std::max<Duration>({m_longestCall, m_callHorizon, 100us}), 1.02)}
                     : wholeRun();
}

TimeRange RunView::wholeRun() const
{
    // A watch may stand idle for minutes before and after the client that matters.
    if (m_trace && m_trace->watched && !m_trace->calls.empty()) {
        const Duration from = m_trace->calls.front().start;
        return {from,
                from + scaled(std::max<Duration>((m_running.empty() ? m_lastActivity : m_trace->length) - from, 100us),
                              1.02)};
    }
    return {0s, scaled(std::max<Duration>({m_trace ? m_trace->length : 0s, m_runHorizon, 100us}), 1.02)};
}

void RunView::setRange(std::optional<TimeRange> range)
{
    m_range = range == whole() ? std::nullopt : range;
    emit rangeChanged();
}

void RunView::zoom(double factor)
{
    setRange(zoomed(range(), range().from + range().length() / 2, factor, whole()));
}

} // namespace stallscope
