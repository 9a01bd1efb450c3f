#pragma once

#include "core/http/http1_reader.h"
#include "core/server/call_grouper.h"
#include "core/server/journal.h"
#include "core/server/ledger.h"
#include "core/transport/attempt_recorder.h"

#include <QCryptographicHash>

namespace stallscope {

/// One request's stay in the lab. Its connection and its work share it, since either may outlast the other.
class ServerExchange {
public:
    struct Context {
        Journal &journal;
        Recorder &recorder; ///< For its redactor and its budget of bodies.
        const Scenario &scenario;
        bool watched = false; ///< Observed attempts are wanted.
    };

    ServerExchange(const Context &context, Http1Head head, const ConnectionRecord &connection, Duration firstByte);

    ~ServerExchange();
    Q_DISABLE_COPY_MOVE(ServerExchange)

    const Http1Head &head() const { return m_head; }
    quint16 clientPort() const { return static_cast<quint16>(m_record.clientPort); }
    qint64 bodySize() const { return m_observed.attempt.request.size; }
    bool isPlaced() const { return m_record.id != 0; }
    bool hasEnded() const { return m_observed.attempt.end.has_value(); }
    std::optional<int> call() const { return m_record.call; }
    const LabStep &step() const { return m_step; }
    RequestClues clues() const;
    /// Of a watched client's request, once it is placed.
    const AttemptRef &ref() const { return *m_ref; }
    Ledger::Write write() const;

    void countReceived(qint64 bytes) { m_observed.attempt.bytesSent += bytes; }
    void addBody(QByteArrayView bytes);
    /// From here on it is in the journal. A request that never became whole gets no step.
    void place(int id, std::shared_ptr<const AttemptRef> attempt, const std::optional<LabStep> &step);
    void requestEnded();
    void noteQueued(Duration length);
    void noteRuling(LedgerOutcome ruling, std::optional<Effect> effect = std::nullopt);
    void noteHead(int status, const Headers &headers, std::optional<qint64> size, qint64 headBytes);
    void noteBody(QByteArrayView bytes);
    /// Once.
    const AttemptResult &end(std::optional<Failure> failure, bool clientLeft);

private:
    void publish();

    const Context &m_context;
    Journal &m_journal; ///< It outlives the context.
    Http1Head m_head;
    QCryptographicHash m_hash{QCryptographicHash::Sha1};
    std::shared_ptr<const AttemptRef> m_ref;

    QByteArray m_body;

    LabStep m_step;
    LabRequest m_record;
    ObservedAttempt m_observed;
    AttemptRecorder m_recorder;
};

} // namespace stallscope
