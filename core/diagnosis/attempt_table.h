#pragma once

#include "core/diagnosis/findings.h"
#include "core/diagnosis/statistics.h"

#include <ranges>

namespace stallscope {

/// One attempt, with the circumstances in which it was sent.
struct AttemptRow {
    const Call *call = nullptr;
    const Attempt *attempt = nullptr;
    AttemptRef ref;
    Duration sent{};            ///< When it had its connection.
    Duration latency{};         ///< From then to its end, or to the first event of a stream that went well.
    Duration age{};             ///< Of its connection.
    Duration idle{};            ///< How long its connection had been idle.
    int number = 0;             ///< Among its connection's requests, from 1; 0 if that is not known.
    int inFlight = 0;           ///< Other attempts that were under way, less those that were to be refused.
    int otherConnections = 0;   ///< Open when its own was opened.
    int sinceTrouble = 0;       ///< Attempts since the last that failed or was slow; 1 if that was the one before.
    bool isLongestIdle = false; ///< Its connection had not come through as long an idle time before.
    bool slow = false;          ///< It was answered, or stopped, far later than usual.
    bool hung = false;          ///< A limit ended it, and neither a flowing body nor a suspension.
    bool staged = false;        ///< An injected fault had a part in it.
    bool explained = false;     ///< A fact that needs no statistics accounts for it.

    Duration end() const { return *attempt->end; }
    int weight() const { return call->standsFor; }
    bool succeeded() const { return attempt->succeeded(); }
    bool isHealthy() const { return succeeded() && !slow && !staged; }
    bool isBad() const { return slow || attempt->failed(); }
    /// The phase that it hung in, or else its longest after the wait for the pool.
    Span longestSpan() const;
};

using Rows = std::vector<const AttemptRow *>;

/// The attempts of a finished run, or of one endpoint of a watched program, in the order of their sending.
///
/// Of a run that outgrew memory the rows are a weighted sample. Their circumstances and the timeline come from the
/// marks of all attempts, so nothing that reads the table needs to know which it has.
class AttemptTable {
public:
    explicit AttemptTable(const Trace &trace);
    /// The part of `whole` that has these rows.
    AttemptTable(const AttemptTable &whole, const Rows &rows);

    const Trace &trace() const { return m_trace; }
    const std::vector<const Call *> &calls() const { return m_calls; }
    const std::vector<AttemptRow> &all() const { return m_all; }
    /// Every attempt, from when it left the pool, in that order.
    auto timeline() const { return m_timeline | std::views::transform(&AttemptTable::afterPoolWait); }
    Rows where(const std::function<bool(const AttemptRow &)> &wanted) const;
    /// As where(), less those that are staged or explained.
    Rows unexplained(const std::function<bool(const AttemptRow &)> &wanted) const;
    /// The median latency of healthy attempts; absent if there are too few.
    std::optional<Duration> usual() const { return m_usual; }
    Duration slowerThan() const { return m_slowerThan; }
    /// From `send` on, this is about the whole latency.
    Duration slowerThanIn(Phase phase) const;
    /// The median time to connect; zero if none did.
    Duration roundTrip() const { return m_roundTrip; }
    const ConnectionRecord &connectionOf(const AttemptRow &row) const
    {
        return m_trace.connection(row.attempt->connection.value_or(0));
    }
    /// Whether attempts that were sent while these stalled were answered before them. If so, the trouble is theirs and
    /// not the moment's. Absent if none was sent meanwhile.
    std::optional<bool> wereOvertaken(const Rows &rows) const;
    /// Whether any connection has served a second request.
    bool hasAnsweredReuse() const;
    /// A finding whose evidence they are, and which leaves no pattern to look for in them.
    Finding explain(FindingCode code, const Rows &evidence);
    /// A limit on the wait for headers, if that would have cut these short and a retry made up for it.
    std::optional<Cure> shorterWait(const Rows &stalled) const;

private:
    static AttemptMark afterPoolWait(const AttemptMark *mark);
    void addOwnMark(const Call &call, std::size_t index);
    void sortTimeline();
    void findUsualLatency();
    void markSlow();
    /// Calls `visit` with each entry of the timeline and its row, which is null if it has none.
    void walkTimeline(const std::function<void(const AttemptMark &, AttemptRow *)> &visit);
    void noteCircumstances();
    void noteOpenConnections();
    void noteEarlierTrouble();

    const Trace &m_trace;
    std::vector<const Call *> m_calls;
    std::vector<AttemptRow> m_all;
    std::vector<const AttemptMark *> m_timeline; ///< Copies of a large run's marks would take five times the memory.
    std::unique_ptr<std::deque<AttemptMark>> m_ownMarks =
        std::make_unique<std::deque<AttemptMark>>(); ///< Those that no store has.
    std::optional<Duration> m_usual;
    Duration m_slowerThan = Duration::max();
    Duration m_roundTrip{};
};

/// A connect that takes this long has waited for the kernel's timer of 1 s.
constexpr Duration slowConnect = 900ms;
/// Even a look-up that misses every cache is quicker, and so is a handshake, apart from its round trips.
constexpr Duration slowSetUp = 500ms;

/// Whether a timeout and a retry can do no harm. Sending a key does not show that the server honours it.
bool isSafeToCutShort(const AttemptRow &row, bool keysWork);
/// How many attempts they stand for, which in a sampled run is more than their number.
int weightOf(const Rows &rows);
int weightOf(const Trace &trace, const std::vector<AttemptRef> &evidence);
/// The share of their weight for which it holds.
double shareOf(const Rows &rows, const std::function<bool(const AttemptRow &)> &holds);
Rows filtered(const Rows &rows, const std::function<bool(const AttemptRow &)> &wanted);
/// At most `most` of them, evenly spread.
Rows evenSampleOf(const Rows &rows, std::size_t most);
Duration quantileOf(const Rows &rows, double share);
/// How many of them follow one another with no overlap, so that one stall cannot have held up two.
int separateOccasions(Rows rows);
std::vector<AttemptRef> refsOf(const Rows &rows);
/// Joined by commas; empty if there is no response, or no such header.
QByteArray responseHeader(const Attempt &attempt, QByteArrayView name);
/// So many calls a second, in place of the load's own shape.
Cure steadyRate(const LoadSettings &load, double rate);

/// Why a watched call's attempts may be separate calls. No finding that rests on them is certain.
std::optional<QString> doubtOfLinks(const Trace &trace, const Call &call);

/// A wait for headers that few of these healthy attempts would have missed.
Duration safeWaitFor(const Rows &healthy);
/// "POST host/orders/*": the parts of the path that look like ids are left open.
QString endpointOf(const Attempt &attempt);

} // namespace stallscope
