#pragma once

#include "core/trace/run_fields.h"

namespace stallscope {

// As run_fields.h, for what a run file says of the whole run.

void describe(auto &field, Percentiles &latency)
{
    field("p50", latency.p50);
    field("p90", latency.p90);
    field("p99", latency.p99);
    field("max", latency.max);
}

void describe(auto &field, PoolCounts &pool)
{
    field("hits", pool.hits);
    field("misses", pool.misses);
    field("waits", pool.waits);
}

void describe(auto &field, Summary &summary)
{
    field("calls", summary.calls);
    field("succeeded", summary.succeeded);
    field("attempts", summary.attempts);
    field("connections", summary.connections);
    field.extra("effects", summary.effectCount);
    field("pool", summary.pool);
    field("latency_ms", summary.percentiles);
}

template <typename Archive>
void describe(Archive &field, Histogram &histogram)
{
    Histogram written = Archive::reads ? Histogram() : histogram;
    written.compact();
    std::vector<Duration> values;
    std::vector<int> counts;
    for (const Histogram::Bin &bin : written.bins) {
        values.push_back(bin.value);
        counts.push_back(static_cast<int>(bin.count));
    }
    field("ms", values);
    field("calls", counts);
    field("max", histogram.greatest);
    if constexpr (Archive::reads) {
        if (values.size() != counts.size() || !std::ranges::is_sorted(values))
            return field.reject("ms");
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (counts[i] > 0)
                histogram.bins.push_back({values[i], counts[i]});
        }
    }
}

/// An object with a count under the name of each value.
template <typename Enum>
struct CountsByName {
    std::map<Enum, qint64> &counts;
};

template <typename Archive, typename Enum>
void describe(Archive &field, CountsByName<Enum> &byName)
{
    for (const Enum value : allValues<Enum>()) {
        qint64 count = byName.counts.contains(value) ? byName.counts.at(value) : 0;
        field.extra(namesOf(Enum{}).at(static_cast<std::size_t>(value)), count);
        if (Archive::reads && count > 0)
            byName.counts[value] = count;
    }
}

void describe(auto &field, Totals &totals)
{
    CountsByName<CloseReason> endings{totals.endings};
    CountsByName<EffectKind> effects{totals.effects};
    field("calls", totals.calls);
    field("ended", totals.ended);
    field("succeeded", totals.succeeded);
    field("failed", totals.failed);
    field("unknown", totals.unknown);
    field("unknown_failed", totals.unknownFailed);
    field("shut_out", totals.shutOut);
    field("held_back", totals.heldBack);
    field("attempts", totals.attempts);
    field("failed_attempts", totals.failedAttempts);
    field("pool", totals.pool);
    field("latency", totals.latency);
    field("connections", totals.connections);
    field("closed_because", endings);
    field("lab_requests", totals.labRequests);
    field("lab_writes", totals.labWrites);
    field("effects", effects);
}

void describe(auto &field, Gap &gap)
{
    field("at_ms", gap.at);
    field("length_ms", gap.length);
}

void describe(auto &field, CheckTally &tally)
{
    field("check", tally.check);
    field("failed", tally.failed);
    field.extra("unknown", tally.unknown);
    field.extra("first_call", tally.firstCall);
    field.extra("actual", tally.actual);
}

void describe(auto &field, NeededStep &step)
{
    field("file", step.file);
    field("started", step.started);
    field("renews", step.renews);
    field("call", step.call);
}

void describe(auto &field, SymptomKey &key)
{
    field("kind", key.kind);
    field.extra("phase", key.phase);
    field.extra("status", key.status);
    field.extra("late", key.isLate);
}

void describe(auto &field, TrialRecord &trial)
{
    field("label", trial.label);
    field("settings", trial.settings);
    field("calls", trial.calls);
    field("bad", trial.bad);
    field("result", trial.result);
    field.extra("change", trial.change);
    field.extra("symptom", trial.symptom);
    field.extra("leaves_trouble_out", trial.leavesTroubleOut);
    field.extra("path_answered", trial.pathAnswered);
    field.extra("ping_answered", trial.pingAnswered);
    field.extra("callers", trial.callers);
    field.extra("fastest_ms", trial.fastest);
}

void describe(auto &field, Evidence &evidence)
{
    field("kind", evidence.kind);
    field("name", evidence.name);
    field("has_times", evidence.hasTimes);
    field.extra("whole_seconds", evidence.hasWholeSeconds);
}

/// What a run file holds besides its lists.
struct RunHead {
    Trace &trace;
    std::optional<Totals> leftOut; ///< Of this file's lists.
    std::optional<Totals> thinned; ///< Only where the rest of what is left out is in a store.
};

template <typename Archive>
void describe(Archive &field, RunHead &head)
{
    Trace &trace = head.trace;
    const auto sinceAdded = [&](const char *name, auto &value) {
        Archive::reads ? field.extra(name, value) : field(name, value);
    };
    field("version", trace.version);
    field("started", trace.started);
    field("seed", trace.seed);
    field("duration_ms", trace.length);
    field("stopped", trace.stopped);
    sinceAdded("interrupted", trace.interrupted);
    sinceAdded("watched", trace.watched);
    sinceAdded("lab_url", trace.labUrl);
    sinceAdded("worst_lag_ms", trace.worstLag);
    sinceAdded("missed_starts", trace.missedStarts);
    if constexpr (!Archive::reads)
        field("view", QByteArray(trace.evidence              ? "evidence"
                                 : !trace.proxyUrl.isEmpty() ? "proxy"
                                 : trace.watched             ? "lab"
                                                             : "client"));
    field.extra("evidence", trace.evidence);
    field.extra("proxy_url", trace.proxyUrl);
    field.extra("program", trace.program);
    field.extra("caught_by", trace.caughtBy);
    field.extra("missed_requests", trace.missedRequests);
    field.extra("hints", trace.hints);
    field.extra("is_trial", trace.isTrial);
    field.extra("slower_than_ms", trace.slowerThan);
    field.extra("faults_unmet", trace.faultsUnmet);
    field.extra("cut_short", trace.cutShort);
    field.extra("thinned_from_ms", trace.thinnedFrom);
    field.extra("left_out", head.leftOut);
    field.extra("thinned", head.thinned);
}

} // namespace stallscope
