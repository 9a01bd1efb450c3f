#pragma once

#include "core/base/clock.h"
#include "core/base/task.h"
#include "core/net/socket.h"
#include "core/net/tls_session.h"

#include <QSocketNotifier>

#include <functional>

namespace stallscope {

/// Why a channel stopped.
struct ChannelEnd {
    enum class Kind { Closed, Reset, Lost, TlsRefused, TlsBroken, Local };
    Kind kind = Kind::Closed;
    QString detail;
};

/// A connected socket on the event loop, with TLS on top if asked. Handlers never run from inside write().
class Channel : public Task {
public:
    struct Handlers {
        std::function<void(QByteArrayView)> received;  ///< The view lasts for the call.
        std::function<void(const ChannelEnd &)> ended; ///< Once; the socket is closed by then.
        std::function<void()> drained = [] {};         ///< Some of the backlog has left.
        std::function<void()> secured = [] {};
    };

    /// Producers should pause while the backlog is larger than this.
    static constexpr qint64 backlogLimit = 64 * kibibyte;

    explicit Channel(Socket socket);

    /// May be called from a handler.
    void setHandlers(Handlers handlers);
    void startTls(std::unique_ptr<TlsSession> session);
    const TlsSession *tls() const { return m_tls.get(); }
    const Socket &socket() const { return m_socket; }
    bool isOpen() const { return m_socket.isOpen(); }

    void write(QByteArrayView bytes);
    /// Counts of bytes on the wire, so after TLS: taken by the kernel, and still waiting for it.
    qint64 flushed() const { return m_flushed; }
    qint64 backlog() const { return m_out.size(); }

    /// Since the last bytes that were read reached the machine, and since the last that left were handed to it.
    Duration sinceArrival() const { return m_clock.now() - m_arrival; }
    Duration sinceDeparture() const { return m_clock.now() - m_departure; }

    void setReading(bool reading);
    /// Handles what has arrived without waiting for the event loop.
    void readNow();

    void shutDown() override;
    void reset();

private:
    void decrypt(QByteArrayView received);
    void flush();
    void finish(const ChannelEnd &end);
    void stopWatching();

    Socket m_socket;
    QSocketNotifier m_readable;
    std::unique_ptr<QSocketNotifier> m_writable;
    std::shared_ptr<const Handlers> m_handlers;
    std::unique_ptr<TlsSession> m_tls;
    QByteArray m_out;
    qint64 m_flushed = 0;
    Clock m_clock;
    Duration m_arrival{};
    Duration m_departure{};
    std::optional<SocketError> m_writeError;
};

} // namespace stallscope
