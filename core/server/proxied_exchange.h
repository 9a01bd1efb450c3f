#pragma once

#include "core/base/deadline_timer.h"
#include "core/server/proxied_attempt.h"
#include "core/server/staged_body.h"
#include "core/server/staged_stream.h"
#include "core/transport/fault_injector.h"

#include <deque>

namespace stallscope {

/// One request and its response on their way through the proxy, in either protocol. It passes their bytes on as they
/// are, unless a fault is staged. `wire` is always ready to be written to the other side.
class ProxiedExchange {
public:
    /// What it needs of its protocol.
    class ProtocolAdapter {
    public:
        /// Before the first toServer().
        virtual void needsServer(ProxiedExchange &exchange) = 0;
        virtual void toServer(ProxiedExchange &exchange, QByteArrayView wire) = 0;
        virtual void toClient(QByteArrayView wire) = 0;
        /// So much of a body was not passed on, and its sender must not wait for room.
        virtual void withheld(ProxiedExchange &, bool /*ofRequest*/, qint64 /*bytes*/) {}
        virtual bool maySplitWire() const = 0;
        /// Whether a request to this origin is certain to stay on this machine.
        virtual bool staysLocal(const Origin &origin) const = 0;
        // These make up a response.
        virtual QByteArray headBytes(ProxiedExchange &exchange, int status, const Headers &headers, bool ends) = 0;
        virtual qint64 roomForBody(ProxiedExchange &exchange) = 0;
        virtual QByteArray bodyBytes(ProxiedExchange &exchange, QByteArrayView bytes, bool ends) = 0;
        virtual void cutClient(bool reset, const Failure &failure) = 0;
        /// Something has changed outside a call from the carrier: it may have ended, or hold less.
        virtual void changed() = 0;

    protected:
        ~ProtocolAdapter() = default;
    };

    ProxiedExchange(ProxyContext &context, ProtocolAdapter &carrier, const HttpRequest &request, const QByteArray &line,
                    Protocol protocol, Duration start);

    /// Its connection has been upgraded.
    void moveTo(ProtocolAdapter &carrier) { m_carrier = &carrier; }
    ProxiedAttempt &attempt() { return m_attempt; }
    const Origin &origin() const { return m_origin; }
    bool isForwarded() const { return m_decided && m_forwards; }
    bool hasRequestEnded() const { return m_requestEnded; }
    /// The server has nothing more to say to it.
    bool isDoneWithServer() const { return m_decided && (!m_forwards || m_serverDone); }
    bool replacesResponse() const { return m_staged.has_value(); }
    bool holdsResponse() const { return m_injector && m_injector->holdsResponse(); }
    bool stallsUpload() const { return m_staged && m_staged->action == LabAction::StallUpload; }

    /// `content` is the body's part of it. `waits`: more is sure to follow soon, without an answer.
    void fromClient(QByteArrayView wire, QByteArrayView content, bool ends, bool waits = false);
    /// Settles whether it is forwarded, if that is still open.
    void decide();
    /// All of the request has gone to the server's socket.
    void noteRequestLeft();
    void fromServer(const ResponseEvent &event, QByteArrayView wire);
    /// Passes on all that it holds, as before a close.
    void releaseHeld();
    /// There may be room for more of a staged body.
    void resume();

private:
    void chooseFault();
    void pass(ResponseEvent event, QByteArrayView wire);
    void inject(const FaultStep &fault);
    void passInjected(ResponseEvent event);
    void replaceRest(LabAction action);
    void startStaging();
    void stage();
    void sendStagedBody();
    // These are for a `stream` step.
    bool restagesStream() const { return m_staged && m_staged->action == LabAction::Stream && m_forwards; }
    void takeStream(const ResponseEvent &event, QByteArrayView wire);
    void startStream(Headers headers, const LlmEvents &events, StagedStream::Source source);
    void sendEvents();

    ProxyContext &m_context;
    ProtocolAdapter *m_carrier;
    ProxiedAttempt m_attempt;
    Origin m_origin;
    bool m_mayBeStaged;
    bool m_expectsContinue;
    bool m_decided = false;
    bool m_forwards = true;
    bool m_requestEnded = false;
    bool m_serverDone = false;
    bool m_isStaging = false;
    QByteArray m_undecided;
    qint64 m_undecidedContent = 0;
    std::optional<LabStep> m_staged;         ///< What the client gets in place of the server's response.
    std::optional<FaultInjector> m_injector; ///< What happens to the server's response.
    std::optional<StagedBody> m_body;
    struct Stream {
        StagedStream body;
        std::optional<BodyDecoder> decoder; ///< Of the server's.
        QByteArray unsent;
    };
    std::unique_ptr<Stream> m_stream;
    std::deque<QByteArray> m_heldWire; ///< For each event that the injector has not delivered whole.
    qint64 m_dueWire = 0;              ///< Of the first of them, where it must not be split.
    QByteArray m_dueContent;
    DeadlineTimer m_timer;
};

} // namespace stallscope
