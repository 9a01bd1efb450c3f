#pragma once

#include "core/trace/histogram.h"
#include "core/trace/records.h"

#include <map>

namespace stallscope {

struct PoolCounts {
    qint64 hits = 0;   ///< Attempts given a connection that was already open.
    qint64 misses = 0; ///< Attempts that dialled.
    qint64 waits = 0;  ///< Attempts that queued first; most are a hit or a miss as well.

    void count(bool dialled, bool reused, bool waited, qint64 times = 1);
    std::optional<double> reuse() const;
};

/// Exact counts over any number of records, in bounded memory.
struct Totals {
    void add(const Call &call);
    void add(const ConnectionRecord &connection);
    void add(const LabRequest &request);
    void add(const Totals &other);
    bool isEmpty() const { return calls == 0 && connections == 0 && labRequests == 0; }

    int calls = 0;
    int ended = 0;
    int succeeded = 0;
    int failed = 0;        ///< Not counting calls that the user stopped.
    int unknown = 0;       ///< Calls that may have been processed.
    int unknownFailed = 0; ///< Those of them that failed.
    int shutOut = 0;       ///< Calls that the open breaker kept from being sent.
    int heldBack = 0;      ///< Calls that a store kept from being sent.
    qint64 attempts = 0;
    qint64 failedAttempts = 0;
    PoolCounts pool;
    Histogram latency; ///< Of whole calls that have ended, failed ones too.
    qint64 connections = 0;
    std::map<CloseReason, qint64> endings;
    qint64 labRequests = 0;
    qint64 labWrites = 0;
    std::map<EffectKind, qint64> effects;
};

} // namespace stallscope
