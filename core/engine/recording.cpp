#include "core/engine/recording.h"

#include "core/engine/history.h"
#include "core/net/socket.h"

#include <QRandomGenerator>

namespace stallscope {

namespace {

constexpr Duration checkpointInterval = 400ms;

} // namespace

Recording::Recording(Scenario redacted, std::optional<quint32> seed)
{
    raiseDescriptorLimit();
    m_trace->version = STALLSCOPE_VERSION;
    m_trace->started = QDateTime::currentDateTimeUtc();
    m_trace->seed = seed.value_or(QRandomGenerator::global()->bounded(1'000'000));
    m_trace->scenario = std::move(redacted);
}

void Recording::begin(InHistory inHistory)
{
    const LoadSettings &load = m_trace->scenario.load;
    m_keeper.emplace(*m_trace, nullptr, load.diskBudget);
    if (inHistory == InHistory::No)
        return;
    auto folder = RunFolder::create();
    if (!folder) {
        m_historyProblem = folder.error();
        return;
    }
    const auto store = (*folder)->makeStore();
    if (const Status begun = store ? (*folder)->checkpoint(*m_trace, 0, true) : store.error(); !begun) {
        (*folder)->remove();
        m_historyProblem = begun.error();
        // One call has its report, and loses nothing. More would pile up unrecorded.
        if (load.totalCalls() > 1)
            m_trace->cutShort = begun.error().text();
        return;
    }
    m_folder = std::move(*folder);
    m_keeper.emplace(*m_trace, *store, load.diskBudget);
}

void Recording::noteGaps()
{
    if (m_suspensionsSeen == RunningTime::suspensionCount())
        return;
    for (const auto all = RunningTime::suspensions(); m_suspensionsSeen < all.size(); ++m_suspensionsSeen) {
        const auto &[at, length] = all[m_suspensionsSeen];
        m_trace->gaps.push_back({std::max<Duration>(m_clock.instantOf(at), 0s), std::chrono::floor<Duration>(length)});
    }
    m_changed = true;
}

void Recording::absorb(TraceUpdate update, qint64 journalled)
{
    std::vector<int> changed(update.calls.size());
    std::ranges::transform(update.calls, changed.begin(), &Call::id);
    m_changed = m_changed || !changed.empty() || !update.connections.empty() || !update.labRequests.empty();
    m_journalled = journalled;
    noteGaps();
    m_keeper->apply(std::move(update));
    Status kept = m_keeper->check();
    if (m_folder && m_trace->length >= m_checkpointDue) {
        m_checkpointDue = m_trace->length + checkpointInterval;
        const Status saved = m_folder->checkpoint(*m_trace, journalled, m_changed);
        m_changed = m_changed && !saved;
        kept = kept ? saved : kept;
    }
    if (!kept)
        cutShort(kept.error());
    emit updated(changed);
}

void Recording::cutShort(const Problem &problem)
{
    if (!m_trace->cutShort.isEmpty())
        return;
    m_trace->cutShort = problem.text();
    // Unlike a full disk, our own budget leaves room to learn how the last writes end.
    problem.key == "load.disk_budget" ? windDown() : stop();
}

void Recording::conclude()
{
    m_keeper->finish();
    m_keeper.reset();
    m_trace->finished = true;
    emit updated({});
    if (!m_folder)
        return emit finished();

    m_historyWriter = std::make_unique<Worker>("history");
    m_historyWriter->post([this] {
        auto history = History::open();
        const auto id = history ? history->add(*m_trace) : history.error();
        // What a full disk has refused may be recovered once there is room.
        if (id || (!history && m_trace->cutShort.isEmpty()))
            m_folder->remove();
        else
            std::ignore = m_folder->checkpoint(*m_trace, m_journalled, true);
        QMetaObject::invokeMethod(this, [this, id] {
            m_folder.reset();
            if (!id)
                m_historyProblem = id.error();
            emit finished();
        });
    });
}

} // namespace stallscope
