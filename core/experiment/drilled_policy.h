#pragma once

#include "core/diagnosis/verdict.h"

#include <QJsonObject>

namespace stallscope {

enum class DrillFault {
    None,
    Silence,
    BodyStall,
    TlsStall,
    Unavailable,
    UnavailableAgain,
    TooManyRequests,
    Status408,
    Status500,
    Status502,
    Status504,
    Reset,
    LostReply,
    StreamStall,
    StreamCut
};

QString labelOf(DrillFault fault);

/// What a client did about each fault.
struct DrillTrial {
    std::shared_ptr<const Trace> trace;
    bool endedByItself = false; ///< Else our patience ran out.
    int callId = 0;             ///< Of the call that met the fault, or would have.
    int status = 0;             ///< The program's, if it ended by itself.

    const Call *call() const { return trace->findCall(callId); }
};

/// The first; null if there was none.
const Call *callThatMetFault(const Trace &trace);

/// A client's policy as far as it was measured. What is absent could not be told.
struct DrilledPolicy {
    struct Timeout {
        std::optional<Duration> length; ///< Absent with `measured`: it outlasted the patience.
        bool measured = false;
    };

    Timeout headers;
    Timeout body;
    Timeout tls;
    Timeout stream; ///< While only pings come.
    bool streams = false;
    std::optional<bool> takesHalfAnswer; ///< It ends with status 0 after a stream that lacks its end.
    std::optional<int> maxAttempts;
    std::vector<Duration> waits;
    std::optional<bool> hasJitter;
    std::vector<int> retriedStatuses;
    std::vector<RetryableError> retriedErrors;
    std::optional<bool> honoursRetryAfter;
    std::optional<bool> repeatsUnkeyedWrite;
    bool retriesDiffer = false; ///< In more than an id or a time, so that they may be other calls.
    std::optional<KeyMode> key;
    QByteArray method;
    QStringList doubts;

    static DrilledPolicy from(const std::map<DrillFault, DrillTrial> &trials);

    Findings findings(Duration patience) const;
    /// Labels and values.
    std::vector<QStringList> rows(Duration patience, bool withStreams) const;
    QJsonObject toJson() const;
    /// A scenario file, for --preset.
    QString presetText(const QString &program) const;
};

/// What the drill's Retry-After asks for.
constexpr Duration drilledRetryAfter = 3s;

} // namespace stallscope
