#pragma once

#include "core/evidence/run_builder.h"
#include "core/transport/attempt_recorder.h"

namespace stallscope {

/// Makes the record of one captured request, or of one turn that cannot be read. The instant is the recorder's.
class CapturedAttempt {
public:
    /// `before` are the phases that led up to `start`, and `first` is the one that begins then.
    CapturedAttempt(RunBuilder &builder, HttpRequest request, QByteArray line, const std::vector<Span> &before,
                    Phase first, Duration start);

    Attempt &record() { return m_attempt; }
    /// Bytes that are not `real` stand in for what the capture lacks, and are only counted.
    void noteRequest(QByteArrayView body, qint64 wireBytes, bool ends, bool isReal = true);
    void noteResponse(const ResponseEvent &event, bool isReal = true);
    /// For a turn that cannot be read: some of the reply has come.
    void noteUnreadReply(qint64 bytes);
    void withdrawUnreadReply();
    /// When some of a reply that cannot be read last came.
    std::optional<Duration> lastReply() const
    {
        return m_unreadReply ? std::optional(m_unreadReply->second) : std::nullopt;
    }
    Failure givingUp(Duration now) const;
    /// A turn that was answered ends with the reply's last bytes.
    void end(std::optional<Failure> failure);

    bool endsAtClose = false;
    int lossesBefore = 0; ///< The connection's count when it began.

private:
    Duration now() const { return m_builder.recorder().now(); }
    void enter(Phase phase, Duration instant);
    void place();

    RunBuilder &m_builder;
    HttpRequest m_request;
    QByteArray m_line;
    Attempt m_attempt;
    AttemptRecorder m_recorder;
    std::optional<AttemptRef> m_place;
    bool m_isWanted = true;
    bool m_lacksBytes = false;
    Duration m_lastSent{};
    std::optional<std::pair<Duration, Duration>> m_unreadReply; ///< Its first and its last bytes.
};

} // namespace stallscope
