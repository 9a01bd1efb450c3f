#pragma once

#include "core/policy/guards.h"
#include "core/scenario/scenario.h"
#include "core/trace/marks.h"
#include "core/trace/totals.h"
#include "core/trace/trial.h"

#include <QDateTime>

#include <deque>
#include <memory>
#include <unordered_map>

namespace stallscope {

class TraceStore;

/// A stretch in which this program did not run. Run time leaves it out, so it has an instant and no end.
struct Gap {
    Duration at{};
    Duration length{};
};

/// How the responses of a run fared under one of `checks.response`.
struct CheckTally {
    QString check;
    int failed = 0;
    int unknown = 0;   ///< Responses of which too little was kept to tell.
    int firstCall = 0; ///< The first that failed it, or else the first that is unknown.
    QString actual;    ///< What that one had, redacted.
};

/// A scenario that ran because this one needs it. It counts in none of the run's figures.
struct NeededStep {
    QString file;        ///< Its name, without the folder.
    QDateTime started;   ///< The times in `call` count from here, and its connections are its own.
    bool renews = false; ///< It ran again after a 401.
    Call call;
};

/// What changed since the last batch. Each record replaces the one with its id.
struct TraceUpdate {
    Duration now{};
    std::vector<Call> calls;
    std::vector<ConnectionRecord> connections;
    std::vector<LabRequest> labRequests;
    std::vector<BreakerChange> breaker;
    Duration lag{}; ///< How late the engine was for this batch.
};

/// How a watched program's requests came to us.
enum class CaughtBy { Connections, Proxy, BaseUrl };
constexpr auto namesOf(CaughtBy)
{
    return std::array{"connections", "proxy", "base_url"};
}

enum class EvidenceKind { Log, Capture, Har };
constexpr auto namesOf(EvidenceKind)
{
    return std::array{"log", "capture", "har"};
}

/// In the URLs of a log that names no host.
inline const QString unloggedHost = QStringLiteral("server");

/// The files that a run was read from, if another program recorded it.
struct Evidence {
    EvidenceKind kind = EvidenceKind::Log;
    QString name;
    bool hasTimes = true;         ///< It says how long its requests took.
    bool hasWholeSeconds = false; ///< Its clock has no fractions.
};

/// What is known of a run besides its records.
struct RunOutline {
    QString version; ///< Of the program that recorded it.
    QDateTime started;
    quint32 seed = 0;
    Scenario scenario; ///< Redacted.
    Duration length{}; ///< So far.
    bool finished = false;
    bool stopped = false;     ///< Before its planned end, by the user or for `cutShort`.
    bool interrupted = false; ///< The program died, and this is what it had stored.
    QString cutShort;         ///< Why the run could not go on recording.
    QString labUrl;           ///< Empty if there was no lab.
    bool watched = false;     ///< The client was someone else's, and all of this is the lab's view, or the proxy's.
    QString proxyUrl;         ///< Empty unless it is the watching proxy's view.
    QString program;          ///< The watched command's name, without arguments that could hold a credential.

    QStringList hints;           ///< Why the proxy may have seen less than the user expects.
    bool isTrial = false;        ///< It is one of the many runs of a diagnosis, and not their result.
    bool faultsUnmet = false;    ///< A watch was to stage faults, and no request met one.
    bool missedRequests = false; ///< Some of a watched program's requests may have passed unseen.
    std::optional<CaughtBy> caughtBy;
    std::optional<Evidence> evidence; ///< Such a run is also `watched`.
    int missedStarts = 0;             ///< At a fixed rate: calls that started late, or never.
    std::vector<NeededStep> neededSteps;
    std::vector<TrialRecord> trials;    ///< Of the diagnosis in which this run reproduced the trouble.
    std::optional<Duration> slowerThan; ///< From a healthy run of that diagnosis: an attempt that takes longer is slow.
    std::vector<BreakerChange> breaker;
    std::vector<Gap> gaps;
    Duration worstLag{}; ///< The longest that the engine kept a timer waiting.
    std::vector<CheckTally> checkTallies;
    Totals thinned; ///< Of the records that the disk budget had no room for.
    std::optional<Duration> thinnedFrom;

    bool isFrom(EvidenceKind kind) const { return evidence && evidence->kind == kind; }
    bool hasTimes() const { return !evidence || evidence->hasTimes; }
    /// Whether it tells which requests were under way together.
    bool showsOverlap() const { return hasTimes() && !(evidence && evidence->hasWholeSeconds); }
};

/// The record of a run, and the only source of everything shown about it.
///
/// The three lists of records are in the order of their ids. They are whole for a small run. For a large one they hold
/// what is under way and a sample of the rest, in which each call has its weight; `store` then has the records.
struct Trace : RunOutline {
    std::deque<Call> calls;
    std::deque<ConnectionRecord> connections;
    std::deque<LabRequest> labRequests;
    std::unordered_map<int, std::vector<int>> labRequestIds; ///< By call.
    std::shared_ptr<const TraceStore> store;
    Totals leftOut; ///< Of all the records that the lists lack, thinned or stored.

    void apply(TraceUpdate update);

    int callCount() const { return static_cast<int>(calls.size()) + leftOut.calls; }
    /// Null unless it is in memory.
    const Call *findCall(int id) const;
    /// Of a call in memory, which all evidence is.
    const Call &call(int id) const { return *findCall(id); }
    const Attempt &attempt(const AttemptRef &ref) const { return call(ref.call).attempts.at(*ref.attempt); }
    /// Of a call in memory. A connection that was lost with an interrupted run is blank.
    const ConnectionRecord &connection(int id) const;

    /// These three look in the store too. A record that is in neither place is blank.
    Call readCall(int id) const;
    ConnectionRecord readConnection(int id) const;
    /// What the lab saw of a call, or of one attempt.
    std::vector<LabRequest> seenByLab(const AttemptRef &ref) const;

    /// In UTC.
    QDateTime clockTimeOf(Duration instant) const;
    /// If so, its end may be the gap's doing.
    bool spansGap(const Attempt &attempt) const;
};

/// Visits every record that is kept anywhere, in the order of the ids. Stored lab requests come in their calls' order.
/// It leaves the stored ones out once `isOver` holds.
template <typename Record>
void forEachRecord(const Trace &trace, const std::function<void(const Record &)> &visit,
                   const std::function<bool()> &isOver = {});
/// At least as many as forEachMark() visits.
std::size_t markCountOf(const Trace &trace);

/// Visits a mark for every attempt that is kept anywhere, in no order, and reads nothing from disk.
void forEachMark(const Trace &trace, const std::function<void(const AttemptMark &)> &visit);

void forEachConnectionMark(const Trace &trace, const std::function<void(const ConnectionMark &)> &visit);

/// Why some of the run's stored records could not be read.
Status checkReads(const Trace &trace);

/// Where the record with that id is, or would be.
template <typename List>
auto placeOf(List &records, int id)
{
    if (records.empty() || records.back().id < id)
        return records.end();
    if (const auto fromEnd = records.back().id - id;
        fromEnd < std::ssize(records) && (records.end() - fromEnd - 1)->id == id)
        return records.end() - fromEnd - 1;
    return std::ranges::lower_bound(records, id, {}, &List::value_type::id);
}

template <typename Record>
auto &recordsOf(auto &trace)
{
    if constexpr (std::same_as<Record, Call>)
        return trace.calls;
    else if constexpr (std::same_as<Record, ConnectionRecord>)
        return trace.connections;
    else
        return trace.labRequests;
}

} // namespace stallscope
