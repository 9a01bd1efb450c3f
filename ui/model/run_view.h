#pragma once

#include "core/diagnosis/segments.h"
#include "core/engine/unredacted.h"
#include "core/report/occupancy.h"
#include "core/trace/summary.h"
#include "ui/model/background_jobs.h"

#include <QElapsedTimer>
#include <QObject>

#include <QCache>
#include <map>
#include <memory>
#include <set>

namespace stallscope {

/// The trace on show, with the one selection and the one time range that all its views share.
class RunView : public QObject {
    Q_OBJECT

public:
    explicit RunView(BackgroundJobs &jobs) : m_jobs(jobs) {}

    /// Null before the first run.
    const Trace *trace() const { return m_trace.get(); }
    const std::shared_ptr<const Trace> &sharedTrace() const { return m_trace; }
    /// These two are as of the last figuresDue() or later, and are worked out once for all views.
    const Summary &summary() const;
    /// Of a large run it is empty until occupancyReady().
    const Occupancy &occupancy();
    /// From memory, or else read back from the store.
    Call call(int id) const;
    /// For what needs a finished run: the trace itself, or a live one as if it had been stopped now.
    std::shared_ptr<const Trace> finishedTrace() const;
    /// Whether another thread should go through it. None may while it is live.
    bool isForBackground() const { return m_trace->finished && m_trace->callCount() > BackgroundJobs::fewCalls; }

    /// Gives `done` what `work` makes of the trace, at once unless the trace is for the background. An owner has one
    /// job at a time: of those that it asks for meanwhile, only the last is done, and only its result is given.
    template <typename Work, typename Done>
    void workOnTrace(const QString &label, QObject *owner, const Work &work, const Done &done);

    void show(std::shared_ptr<const Trace> trace);
    /// To be called after each batch that the runner has applied.
    void noteUpdate(const std::vector<int> &calls);

    /// Of a run that this tab has made. Null if the attempt's record lacks nothing, or is not among the first.
    const ResponseParts *unredacted(const AttemptRef &ref) const;
    void setUnredacted(std::vector<Unredacted> responses) { m_unredacted = std::move(responses); }
    /// So that the response, and not the list, gets the room.
    bool isOneCall() const { return m_trace && !m_trace->watched && m_trace->scenario.load.totalCalls() == 1; }

    const std::optional<AttemptRef> &selection() const { return m_selection; }
    void select(const AttemptRef &selection);
    /// In a live run, the latest attempt of the oldest call, once that call has plainly not been quick.
    std::optional<AttemptRef> longestRunning() const;

    /// With aligned calls, the timeline counts from each call's start; the charts stay in run time.
    bool isAligned() const { return m_aligned; }
    void setAligned(bool aligned);
    bool failuresOnly() const { return m_failuresOnly; }
    void setFailuresOnly(bool only);
    /// The only calls to list, in order; empty for all.
    const std::vector<int> &focus() const { return m_focus; }
    void focusOn(std::vector<int> calls);

    /// Words that a listed call must all have, in its result, URL, ids, headers or body.
    const QString &filterText() const { return m_filterText; }
    void setFilterText(const QString &text);
    /// The response header that the timeline has a column for, if any.
    const QByteArray &shownHeader() const { return m_shownHeader; }
    void showHeader(const QByteArray &name);

    TimeRange whole() const;
    TimeRange wholeRun() const;
    TimeRange range() const { return m_range.value_or(whole()); }
    TimeRange runRange() const { return m_aligned ? wholeRun() : range(); }
    /// Nothing fits all, and keeps following a live run.
    void setRange(std::optional<TimeRange> range);
    void zoom(double factor);

signals:
    void replaced();
    /// For every batch.
    void updated(const std::vector<int> &calls);
    /// A few times a second during a run, and at its end: time to redo what costs a pass over the trace.
    void figuresDue();
    void occupancyReady();
    void selectionChanged();
    void rangeChanged();
    void filterChanged();
    void shownHeaderChanged();
    /// Once in a live run.
    void firstFailure(const QString &text);

private:
    void noteEnd(const Call &call);
    void extendWhole();
    void renewFigures();

    struct OwnedJob {
        std::weak_ptr<const void> running;
        std::function<void()> next;
    };

    BackgroundJobs &m_jobs;
    std::map<const QObject *, OwnedJob> m_ownedJobs;
    std::shared_ptr<const Trace> m_trace;
    std::optional<AttemptRef> m_selection;
    std::vector<Unredacted> m_unredacted;
    std::optional<TimeRange> m_range;
    bool m_aligned = false;
    bool m_failuresOnly = false;
    std::vector<int> m_focus;
    QString m_filterText;
    QByteArray m_shownHeader;
    bool m_hasFailed = false;
    mutable QCache<int, Call> m_readCalls{300};
    std::set<int> m_running;
    Duration m_longestCall{};
    Duration m_lastActivity{};
    Duration m_runHorizon{}; ///< The furthest limit that a hanging attempt has been heading for.
    Duration m_callHorizon{};
    QElapsedTimer m_sinceFigures;
    mutable std::optional<Summary> m_summary;
    std::optional<Occupancy> m_occupancy;
};

template <typename Work, typename Done>
void RunView::workOnTrace(const QString &label, QObject *owner, const Work &work, const Done &done)
{
    if (!m_trace)
        return;
    OwnedJob &job = m_ownedJobs[owner];
    job.next = {};
    if (!isForBackground())
        return done(work(*m_trace));
    if (!job.running.expired()) {
        job.next = [=, this] { workOnTrace(label, owner, work, done); };
        return;
    }
    // It lasts as long as the job, which may be cancelled and then tells nobody.
    const auto running = std::make_shared<int>();
    job = {running};
    m_jobs.run(
        label, true, owner, [trace = m_trace, work](BackgroundJobs::Job &) { return work(*trace); },
        [this, owner, running, trace = m_trace, done](auto result) {
            if (const auto next = std::exchange(m_ownedJobs[owner], {}).next)
                next();
            else if (trace == m_trace)
                done(std::move(result));
        });
}

} // namespace stallscope
