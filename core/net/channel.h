#pragma once

#include "core/base/deadline_timer.h"
#include "core/base/socket_watch.h"
#include "core/base/task.h"
#include "core/net/socket.h"
#include "core/net/tls_session.h"

namespace stallscope {

/// Why a channel stopped.
struct ChannelEnd {
    enum class Kind { Closed, Reset, Lost, TlsRefused, TlsBroken, Local };
    Kind kind = Kind::Closed;
    QString detail;
    bool unannounced = false; ///< TLS was closed with no close_notify, as anyone on the way could have done.
};

/// A connected socket on the event loop, with TLS on top if asked. Handlers never run from inside write().
class Channel : public Task {
public:
    struct Handlers {
        std::function<void(QByteArrayView)> received;  ///< The view lasts for the call.
        std::function<void(const ChannelEnd &)> ended; ///< Once; the socket is closed by then.
        std::function<void()> drained = [] {};         ///< Some of the backlog has left.
        std::function<void()> secured = [] {};
        /// The peer has sent FIN or close_notify. If this returns true, writing may go on, and nothing ends.
        std::function<bool()> halfClosed = [] { return false; };
    };
    /// The most that is read at once, and that a producer should write at once.
    static constexpr qint64 pieceSize = 64 * kibibyte;

    explicit Channel(Socket socket);
    /// May be called from a handler.
    void setHandlers(Handlers handlers);
    void startTls(std::unique_ptr<TlsSession> session);
    const TlsSession *tls() const { return m_tls.get(); }
    const Socket &socket() const { return m_socket; }
    bool isOpen() const { return m_socket.isOpen(); }
    void acknowledgeEachRead() { m_acknowledgesReads = true; }

    void write(QByteArrayView bytes);
    /// Counts of bytes on the wire, so after TLS: taken by the kernel, and still waiting for it. While TLS holds bytes
    /// back for a handshake, those count as waiting and the handshake's own do not count as taken.
    qint64 flushed() const { return m_flushedAtHold.value_or(m_flushed); }
    qint64 backlog() const { return m_flushed - flushed() + m_out.size() + (m_tls ? m_tls->heldBytes() : 0); }
    /// When the last bytes that were read reached the machine, and when the last that left were handed to it.
    Duration arrival(const Clock &clock) const { return clock.instantOf(m_arrival); }
    Duration departure(const Clock &clock) const { return clock.instantOf(m_departure); }

    void setReading(bool reading);
    /// Handles what has arrived without waiting for the event loop. Does nothing from inside a handler.
    void readNow();
    /// As readNow(), but it saves the system call if a read has only just found that nothing more had come.
    void catchUp();
    /// Sends close_notify and FIN, once, and goes on reading. There must be no backlog.
    void closeWriting();
    void shutDown() override;
    void reset();
    /// Closes with no close_notify.
    void drop();
    bool canWrite() const { return isOpen() && !m_writeError; }

private:
    void ready(SocketWatch::Interest ready);
    void decrypt();
    void encrypt(QByteArrayView plain);
    qint64 send(QByteArrayView bytes);
    void flush();
    void watch();
    void peerClosed(const ChannelEnd &end);
    void finish(const ChannelEnd &end);

    Socket m_socket;
    SocketWatch m_watch;
    DeadlineTimer m_resume; ///< For what TLS still holds when reading goes on.
    std::shared_ptr<const Handlers> m_handlers;
    std::unique_ptr<TlsSession> m_tls;
    QByteArray m_out;
    qint64 m_flushed = 0;
    std::optional<qint64> m_flushedAtHold;
    std::optional<Problem> m_tlsProblem; ///< Of a write, until the event loop reports it.
    std::chrono::steady_clock::time_point m_arrival;
    std::chrono::steady_clock::time_point m_departure;
    std::chrono::steady_clock::time_point m_emptied; ///< When a read last left nothing behind.
    std::optional<SocketError> m_writeError;
    bool m_acknowledgesReads = false;
    bool m_reading = true;
    bool m_inRead = false;
    bool m_halfClosed = false;
    bool m_closedWriting = false;
};

} // namespace stallscope
