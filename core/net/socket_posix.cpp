#include "core/net/socket.h"

#include "core/base/tr.h"
#include "core/net/native_address.h"

#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <system_error>

namespace stallscope {
namespace {

rlimit limitAtStart{};

SocketError socketErrorOf(int code)
{
    using Kind = SocketError::Kind;
    const QString text = QString::fromStdString(std::system_category().message(code));
    switch (code) {
    case ECONNREFUSED:
        return {Kind::Refused, text, code};
    case ECONNRESET:
    case ECONNABORTED:
        return {Kind::Reset, text};
    case EPIPE:
        return {Kind::Closed, text};
    case ENETUNREACH:
    case EHOSTUNREACH:
    case ENETDOWN:
    case EHOSTDOWN:
    case EAFNOSUPPORT:
    case ETIMEDOUT:
        return {Kind::Unreachable, text, code};
    default:
        return {Kind::Local, text, code};
    }
}

bool wouldBlock()
{
    return errno == EAGAIN || errno == EINTR;
}

Duration ageOf(const cmsghdr *stamp)
{
    timeval arrival{};
    std::memcpy(&arrival, CMSG_DATA(stamp), sizeof arrival);
    // The stamp is by the wall clock, which may have been set since.
    const auto age = std::chrono::system_clock::now().time_since_epoch() - arrival.tv_sec * 1s - arrival.tv_usec * 1us;
    return age > 0s && age < 5s ? std::chrono::floor<Duration>(age) : 0s;
}

Socket::Transfer describedRead(qint64 bytes, msghdr &message)
{
    Socket::Transfer read{bytes};
    for (cmsghdr *note = CMSG_FIRSTHDR(&message); note; note = CMSG_NXTHDR(&message, note)) {
        if (note->cmsg_level == SOL_SOCKET && note->cmsg_type == SCM_TIMESTAMP)
            read.age = ageOf(note);
#ifdef TCP_CM_INQ
        // A FIN that has come counts as one byte.
        if (int waiting = 0; note->cmsg_level == IPPROTO_TCP && note->cmsg_type == TCP_CM_INQ) {
            std::memcpy(&waiting, CMSG_DATA(note), sizeof waiting);
            read.leavesNothing = waiting == 0;
        }
#endif
    }
    return read;
}

} // namespace

QString Endpoint::text() const
{
    if (!path.isEmpty())
        return path;
    const bool v6 = address.protocol() == QAbstractSocket::IPv6Protocol;
    return (v6 ? '[' + address.toString() + ']' : address.toString()) + ':' + QString::number(port);
}

Socket &Socket::operator=(Socket &&other) noexcept
{
    close();
    m_descriptor = std::exchange(other.m_descriptor, -1);
    return *this;
}

Result<Socket, SocketError> Socket::adopt(int descriptor)
{
    if (descriptor < 0)
        return socketErrorOf(errno);
    Socket socket(descriptor);
    // The last few descriptors are left for the files that record a run.
    if (rlimit limit{}; ::getrlimit(RLIMIT_NOFILE, &limit) == 0 &&
                        std::cmp_greater_equal(descriptor, limit.rlim_cur - std::min<rlim_t>(limit.rlim_cur / 8, 16)))
        return socketErrorOf(EMFILE);
    ::fcntl(descriptor, F_SETFL, O_NONBLOCK);
    ::fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    socket.setOption(IPPROTO_TCP, TCP_NODELAY, 1);
    return socket;
}

Result<Socket, SocketError> Socket::dial(const Endpoint &peer, std::optional<int> mss)
{
    const NativeAddress native(peer);
    auto socket = adopt(::socket(native.any.sa_family, SOCK_STREAM, 0));
    if (socket && mss)
        socket->setOption(IPPROTO_TCP, TCP_MAXSEG, *mss);
    if (!socket || ::connect(socket->m_descriptor, &native.any, native.size) == 0 || errno == EINPROGRESS)
        return socket;
    if (errno == EADDRNOTAVAIL)
        return SocketError{SocketError::Kind::Local,
                           Tr::tr("its local ports are used up, or it has no address for that network"), EADDRNOTAVAIL};
    if (peer.path.isEmpty() || errno == ECONNREFUSED)
        return socketErrorOf(errno);
    return SocketError{SocketError::Kind::Unreachable, errno == EAGAIN   ? Tr::tr("its backlog is full")
                                                       : errno == EINVAL ? Tr::tr("its path is too long")
                                                                         : socketErrorOf(errno).text};
}

Result<Socket, SocketError> Socket::bind(const Endpoint &local)
{
    const NativeAddress native(local);
    auto socket = adopt(::socket(native.any.sa_family, SOCK_STREAM, 0));
    if (!socket)
        return socket;
    socket->setOption(SOL_SOCKET, SO_REUSEADDR, local.port != 0);
    if (::bind(socket->m_descriptor, &native.any, native.size) < 0)
        return socketErrorOf(errno);
    return socket;
}

std::optional<SocketError> Socket::listen(int backlog) const
{
    return ::listen(m_descriptor, backlog) < 0 ? std::optional(socketErrorOf(errno)) : std::nullopt;
}

Result<Socket, SocketError> Socket::accept() const
{
    const int descriptor = ::accept(m_descriptor, nullptr, nullptr);
    if (descriptor < 0 && (wouldBlock() || errno == ECONNABORTED))
        return Socket();
    return adopt(descriptor);
}

std::optional<SocketError> Socket::connectError() const
{
    int code = 0;
    socklen_t size = sizeof code;
    ::getsockopt(m_descriptor, SOL_SOCKET, SO_ERROR, &code, &size);
    return code == 0 ? std::nullopt : std::optional(socketErrorOf(code));
}

Endpoint Socket::local() const
{
    NativeAddress native;
    ::getsockname(m_descriptor, &native.any, &native.size);
    return native.endpoint();
}

std::optional<Endpoint> Socket::peer() const
{
    NativeAddress native;
    return ::getpeername(m_descriptor, &native.any, &native.size) < 0 ? std::nullopt : std::optional(native.endpoint());
}

Socket::Transfer Socket::read(std::span<char> buffer) const
{
    iovec into{buffer.data(), buffer.size()};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(timeval)) + CMSG_SPACE(sizeof(int))> control{};
    msghdr message{};
    message.msg_iov = &into;
    message.msg_iovlen = 1;
    message.msg_control = control.data();
    message.msg_controllen = control.size();
    const ssize_t count = ::recvmsg(m_descriptor, &message, 0);
    if (count > 0)
        return describedRead(count, message);
    if (count == 0)
        return {0, SocketError{SocketError::Kind::Closed}};
    return wouldBlock() ? Transfer{} : Transfer{0, socketErrorOf(errno)};
}

Socket::Transfer Socket::write(QByteArrayView bytes) const
{
    const ssize_t count = ::send(m_descriptor, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (count >= 0)
        return {count};
    return wouldBlock() ? Transfer{} : Transfer{0, socketErrorOf(errno)};
}

void Socket::close()
{
    if (isOpen())
        ::close(std::exchange(m_descriptor, -1));
}

void Socket::closeWriting() const
{
    ::shutdown(m_descriptor, SHUT_WR);
}

void Socket::reset()
{
    const linger discard{1, 0};
    ::setsockopt(m_descriptor, SOL_SOCKET, SO_LINGER, &discard, sizeof discard);
    close();
}

void Socket::setOption(int level, int name, int value) const
{
    ::setsockopt(m_descriptor, level, name, &value, sizeof value);
}

void Socket::keepAlive(std::optional<Duration> interval, int probes) const
{
    setOption(SOL_SOCKET, SO_KEEPALIVE, interval ? 1 : 0);
    if (!interval)
        return;
    const int seconds = static_cast<int>(std::chrono::ceil<std::chrono::seconds>(*interval).count());
    setOption(IPPROTO_TCP, TCP_KEEPCNT, probes);
#ifdef TCP_KEEPIDLE
    setOption(IPPROTO_TCP, TCP_KEEPIDLE, seconds);
#else
    setOption(IPPROTO_TCP, TCP_KEEPALIVE, seconds);
#endif
    setOption(IPPROTO_TCP, TCP_KEEPINTVL, seconds);
}

void Socket::describeReads() const
{
    setOption(SOL_SOCKET, SO_TIMESTAMP, 1);
#ifdef TCP_INQ
    setOption(IPPROTO_TCP, TCP_INQ, 1);
#endif
}

void Socket::limitUnsent() const
{
#ifdef TCP_NOTSENT_LOWAT
    setOption(IPPROTO_TCP, TCP_NOTSENT_LOWAT, 16 * kibibyte);
#endif
}

void Socket::acknowledgeNow() const
{
#ifdef TCP_QUICKACK
    setOption(IPPROTO_TCP, TCP_QUICKACK, 1);
#endif
}

bool Socket::fullBacklogIsSilent()
{
#ifdef Q_OS_LINUX
    return true;
#else
    return false;
#endif
}

void surviveBrokenPipesOnThisThread()
{
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGPIPE);
    ::pthread_sigmask(SIG_BLOCK, &blocked, nullptr);
}

void restoreDescriptorLimit()
{
    if (limitAtStart.rlim_cur > 0)
        ::setrlimit(RLIMIT_NOFILE, &limitAtStart);
}

int raiseDescriptorLimit()
{
    constexpr rlim_t enough = 65536;
    rlimit limit{enough, enough};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    if (limitAtStart.rlim_cur == 0)
        limitAtStart = limit;
    limit.rlim_cur = std::max(limit.rlim_cur, std::min(limit.rlim_max, enough));
    ::setrlimit(RLIMIT_NOFILE, &limit);
    return static_cast<int>(std::min(limit.rlim_cur, enough));
}

Result<QList<QHostAddress>, LookupError> lookUpHost(const QString &host, bool ipv4Only)
{
    addrinfo hints{};
    hints.ai_family = ipv4Only ? AF_INET : AF_UNSPEC;
    hints.ai_socktype = SOCK_STREAM;
    addrinfo *found = nullptr;
    errno = 0;
    const int code = ::getaddrinfo(host.toLatin1().constData(), nullptr, &hints, &found);
    // With no descriptor to read its files, the resolver may say that there is no such name.
    if (code == EAI_SYSTEM || (code != 0 && (errno == EMFILE || errno == ENFILE)))
        return LookupError{false, true, socketErrorOf(errno).text};
    if (code != 0)
        return LookupError{code == EAI_AGAIN, code == EAI_MEMORY, QString::fromLocal8Bit(::gai_strerror(code))};
    QList<QHostAddress> addresses;
    for (const addrinfo *entry = found; entry; entry = entry->ai_next) {
        if (const QHostAddress address(entry->ai_addr); !addresses.contains(address))
            addresses << address;
    }
    ::freeaddrinfo(found);
    return addresses;
}

} // namespace stallscope
