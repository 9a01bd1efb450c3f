#pragma once

#include "core/base/units.h"

#include <QHostAddress>

#include <span>

// The seam to the operating system. QTcpSocket is not used because it reports a close and a reset alike, hides
// when a byte has really left, and gives up connecting after 30 s.
namespace stallscope {

struct Endpoint {
    QHostAddress address;
    quint16 port = 0;
    QString path; ///< Of a Unix socket, in place of the other two.

    QString text() const;
};

struct SocketError {
    enum class Kind { Refused, Unreachable, Reset, Closed, Local };
    Kind kind = Kind::Local;
    QString text;
    int code = 0; ///< The system's, for a connect that failed.
};

/// A non-blocking TCP or Unix socket.
class Socket {
public:
    struct Transfer {
        qint64 bytes = 0;                 ///< 0 with no error: try again when the socket is ready.
        std::optional<SocketError> error; ///< The peer's orderly close is Kind::Closed.
        Duration age{}; ///< How long ago the kernel received the last of what was read; 0 if it does not tell.
        bool leavesNothing = false; ///< The kernel says that nothing more has come, not even the peer's close.
    };

    Socket() = default;
    Socket(Socket &&other) noexcept : m_descriptor(std::exchange(other.m_descriptor, -1)) {}
    Socket &operator=(Socket &&other) noexcept;
    ~Socket() { close(); }

    /// Starts to connect. The socket becomes writable when connectError() has the result.
    static Result<Socket, SocketError> dial(const Endpoint &peer, std::optional<int> mss = std::nullopt);
    static Result<Socket, SocketError> bind(const Endpoint &local);
    [[nodiscard]] std::optional<SocketError> listen(int backlog) const;
    /// A socket that is not open if nobody is waiting.
    Result<Socket, SocketError> accept() const;

    std::optional<SocketError> connectError() const;

    bool isOpen() const { return m_descriptor >= 0; }
    int descriptor() const { return m_descriptor; }
    Endpoint local() const;
    /// Absent unless connected.
    std::optional<Endpoint> peer() const;

    Transfer read(std::span<char> buffer) const;
    Transfer write(QByteArrayView bytes) const;
    void close();
    /// Sends FIN, and goes on reading.
    void closeWriting() const;
    /// Closes with RST.
    void reset();

    /// Nothing turns it off. The connection is given up after `probes` unanswered ones.
    void keepAlive(std::optional<Duration> interval, int probes = 9) const;
    /// Has the kernel fill in Transfer::age and Transfer::leavesNothing.
    void describeReads() const;
    /// Keeps the kernel from hoarding unsent bytes, so that a stalled upload shows as one.
    void limitUnsent() const;

    /// Acknowledges what has come, so that a peer with Nagle's algorithm need not wait to send the rest.
    void acknowledgeNow() const;

    /// Whether a full backlog leaves a SYN unanswered here.
    static bool fullBacklogIsSilent();

private:
    explicit Socket(int descriptor) : m_descriptor(descriptor) {}
    static Result<Socket, SocketError> adopt(int descriptor);
    void setOption(int level, int name, int value) const;

    int m_descriptor = -1;
};

/// Lifts the soft limit on open descriptors to the hard one, and returns it. A connection takes one.
int raiseDescriptorLimit();
/// Takes that back, for a program that we start. It is safe between fork and exec.
void restoreDescriptorLimit();

/// For a thread whose library writes to sockets without MSG_NOSIGNAL.
void surviveBrokenPipesOnThisThread();

struct LookupError {
    bool temporary = false;
    bool local = false; ///< Our side ran out of something.
    QString text;
};

/// Asks the system's resolver, with no cache of ours. Blocks, possibly for minutes.
Result<QList<QHostAddress>, LookupError> lookUpHost(const QString &host, bool ipv4Only);

} // namespace stallscope
