#include "core/server/catching/connection_catcher.h"

#include "core/base/must_succeed.h"
#include "core/base/tr.h"
#include "core/net/native_address.h"
#include "core/server/catching/syscall_filter.h"

#include <QFileInfo>

#include <fcntl.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/stat.h>
#include <sys/syscall.h>

namespace stallscope {

namespace {

constexpr qint64 largestRootsFile = 4 * mebibyte;

int optionOf(const Descriptor &socket, int name)
{
    int value = -1;
    socklen_t size = sizeof value;
    ::getsockopt(socket.get(), SOL_SOCKET, name, &value, &size);
    return value;
}

/// A further connect on such a socket only asks how the first has ended.
bool hasBegunToConnect(const Descriptor &socket)
{
    tcp_info info{};
    socklen_t size = sizeof info;
    pollfd failed{socket.get(), 0, 0};
    return (::getsockopt(socket.get(), IPPROTO_TCP, TCP_INFO, &info, &size) == 0 && info.tcpi_state != TCP_CLOSE) ||
           (::poll(&failed, 1, 0) > 0 && (static_cast<unsigned>(failed.revents) & POLLERR) != 0);
}

bool isInOurNetwork(const PausedCall &call)
{
    struct stat ours{};
    struct stat theirs{};
    return ::stat("/proc/self/ns/net", &ours) != 0 || ::stat(call.procPath("ns/net").constData(), &theirs) != 0 ||
           ours.st_ino == theirs.st_ino;
}

/// The program's path, as we can reach it.
QByteArray pathForUs(const PausedCall &call, int folder, const QByteArray &path)
{
    return call.procPath(path.startsWith('/') ? QByteArray("root")
                         : folder == AT_FDCWD ? QByteArray("cwd/")
                                              : QByteArray("fd/" + QByteArray::number(folder) + '/')) +
           path;
}

bool mayNameRoots(const QByteArray &path)
{
    static const QSet<QByteArray> endings{"pem",   "crt", "cer", "cert", "certs", "ca",       "ca-bundle", "bundle",
                                          "chain", "0",   "jks", "p12",  "pfx",   "keystore", "truststore"};
    const QByteArray name = path.mid(path.lastIndexOf('/') + 1);
    const qsizetype dot = name.lastIndexOf('.');
    return !name.isEmpty() && !path.startsWith("/proc/") && !path.startsWith("/sys/") && !path.startsWith("/dev/") &&
           !name.contains(".so.") && (dot < 0 || endings.contains(name.mid(dot + 1).toLower()));
}

/// These must see a file as it is on disk.
bool copiesOrComparesFiles(PausedCall &call, const QByteArray &path)
{
    const QString process = call.processName();
    const auto procFile = [&](const char *entry) {
        QFile file(QFile::decodeName(call.procPath(entry)));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    };
    if (process == "perl")
        return !procFile("maps").contains("libssl");
    if (process == "curl") {
        const QByteArray words = procFile("cmdline").replace('\0', ' ');
        return words.contains('@' + path) || words.contains("-T " + path) || words.contains("--upload-file " + path);
    }
    static const QRegularExpression tools(
        R"(\A(cp|mv|cat|dd|install|tar|cpio|zip|[gx]z|gzip|bzip2|zstd|rsync|scp|git|diff|cmp|grep|sed|awk|head|tail|wc|)"
        R"((ba|da|z|k|fi)?sh|base64|\w+sum|keytool|dpkg.*|docker.*)\z)");
    return process.contains(tools);
}

QStringList trustStorePasswordsOf(const PausedCall &call)
{
    static const QRegularExpression property(R"(-Djavax\.net\.ssl\.trustStorePassword=([^\x00 ]+))");
    QStringList passwords;
    for (const char *entry : {"cmdline", "environ"}) {
        QFile file(QFile::decodeName(call.procPath(entry)));
        for (const auto &match : property.globalMatch(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()))
            passwords << match.captured(1);
    }
    return passwords;
}

} // namespace

bool needsOtherIdentity(const QString &executable)
{
    struct stat file{};
    return ::geteuid() != 0 && ::stat(QFile::encodeName(executable).constData(), &file) == 0 && S_ISREG(file.st_mode) &&
           (((file.st_mode & S_ISUID) != 0 && file.st_uid != ::geteuid()) ||
            ((file.st_mode & S_ISGID) != 0 && file.st_gid != ::getegid()));
}

ConnectionCatcher::ConnectionCatcher(Endpoint own, std::optional<ConnectionAllowlist> allowlist, Handlers handlers)
    : m_own(std::move(own)), m_allowlist(std::move(allowlist)), m_handlers(std::move(handlers))
{
    std::array<int, 2> ends{};
    mustSucceed(::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0);
    m_ourEnd = Descriptor(ends[0]);
    m_childsEnd = Descriptor(ends[1]);
    m_thread = std::thread([this] { run(); });
}

ConnectionCatcher::~ConnectionCatcher()
{
    // This wakes the thread. The supervisor takes over only when the end is closed, after it.
    ::shutdown(m_ourEnd.get(), SHUT_RD);
    m_thread.join();
}

void ConnectionCatcher::run()
{
    const auto listener = std::make_shared<const Descriptor>(receiveListener(m_ourEnd.get()));
    std::array<pollfd, 2> awaited{{{listener->get(), POLLIN, 0}, {m_ourEnd.get(), POLLIN, 0}}};
    while (listener->isOpen()) {
        if (::poll(awaited.data(), awaited.size(), -1) < 0)
            continue;
        if (awaited[1].revents != 0 || (static_cast<unsigned>(awaited[0].revents) & POLLIN) == 0)
            return;
        const Call call = PausedCall::receive(listener);
        if (!call)
            continue;
        if (call->number() == SYS_connect)
            takeConnect(call);
        else if (call->number() == SYS_getpeername)
            takeGetPeerName(call);
        else if (call->number() == SYS_execve)
            takeExec(call);
        else if (call->number() == SYS_openat)
            takeOpen(call, call->descriptorAt(0), 1);
        else
            takeOpen(call, AT_FDCWD, 0);
    }
}

void ConnectionCatcher::leaveUnseen(const Call &call, const QString &why) const
{
    m_handlers.missed((m_allowlist ? Tr::tr("The connections of %1 were refused, since %2.")
                                   : Tr::tr("The connections of %1 were not seen, since %2. Try --catch proxy."))
                          .arg(call->processName(), why));
    m_allowlist ? call->finish(ECONNREFUSED) : call->proceed();
}

void ConnectionCatcher::takeConnect(const Call &call)
{
    const Descriptor socket = call->borrow(call->descriptorAt(0));
    if (!socket.isOpen())
        return errno == EBADF ? call->finish(EBADF) : leaveUnseen(call, Tr::tr("it does not let itself be inspected"));
    const QByteArray raw = call->read(
        call->argument(1), std::min<qsizetype>(static_cast<socklen_t>(call->argument(2)), sizeof(sockaddr_un)));
    NativeAddress address;
    std::memcpy(&address.local, raw.constData(), raw.size());
    const int family = address.any.sa_family;
    const bool isStream = optionOf(socket, SO_TYPE) == SOCK_STREAM;
    if (family == AF_UNIX && m_allowlist && isStream) {
        const QByteArray path = raw.mid(offsetof(sockaddr_un, sun_path));
        const QString name =
            QFile::decodeName(path.startsWith('\0') ? QByteArray('@' + path.mid(1)) : QByteArray(path.constData()));
        if (m_allowlist->allows({.path = name}))
            return call->proceed();
        m_handlers.hint(Tr::tr("A connection to %1 was refused. To let it through, use --allow %1.").arg(name));
        return call->finish(ECONNREFUSED);
    }
    // The kernel refuses an address that is cut short.
    if ((family != AF_INET && family != AF_INET6) || raw.size() < (family == AF_INET ? 16 : 24))
        return call->proceed();

    Endpoint peer = address.endpoint();
    if (family == AF_INET6 && IN6_IS_ADDR_V4MAPPED(&address.v6.sin6_addr))
        peer.address.setAddress(peer.address.toIPv4Address());
    if (peer.address == QHostAddress::AnyIPv6)
        peer.address = QHostAddress::LocalHostIPv6;
    if (peer.address == QHostAddress::AnyIPv4)
        peer.address = QHostAddress::LocalHost;
    // HTTP/3 would get past us, and its clients fall back to TCP.
    if (!isStream)
        return m_allowlist && peer.port == 443 && !m_allowlist->allows(peer) ? call->finish(ECONNREFUSED)
                                                                             : call->proceed();
    if (!isInOurNetwork(*call))
        return leaveUnseen(call, Tr::tr("it has a network namespace of its own"));
    if (hasBegunToConnect(socket) || optionOf(socket, SO_DOMAIN) != family ||
        (peer.port == m_own.port && peer.address == m_own.address))
        return call->proceed();
    if (struct stat file{}; ::fstat(socket.get(), &file) == 0) {
        const qsizetype size = family == AF_INET ? sizeof address.v4 : sizeof address.v6;
        m_peers.insert(file.st_ino, new QByteArray(reinterpret_cast<const char *>(&address.any), size));
    }
    m_handlers.connecting(call, peer);
}

void ConnectionCatcher::takeGetPeerName(const Call &call)
{
    const Descriptor socket = call->borrow(call->descriptorAt(0));
    struct stat file{};
    NativeAddress actual;
    const QByteArray *meant = ::fstat(socket.get(), &file) == 0 ? m_peers.object(file.st_ino) : nullptr;
    const QByteArray roomBytes = call->read(call->argument(2), sizeof(socklen_t));
    if (!meant || roomBytes.size() != sizeof(socklen_t) || ::getpeername(socket.get(), &actual.any, &actual.size) != 0)
        return;
    socklen_t room = 0;
    std::memcpy(&room, roomBytes.constData(), sizeof room);
    const auto size = static_cast<socklen_t>(meant->size());
    if (call->write(call->argument(1), meant->left(room)) &&
        call->write(call->argument(2), {reinterpret_cast<const char *>(&size), sizeof size}))
        call->finish(0);
}

void ConnectionCatcher::takeOpen(const Call &call, int folder, std::size_t pathArgument) const
{
    const QByteArray given = call->readPath(call->argument(pathArgument));
    if (!mayNameRoots(given))
        return;
    const QByteArray path = pathForUs(*call, folder, given);
    struct stat status{};
    if (::stat(path.constData(), &status) != 0 || !S_ISREG(status.st_mode) || status.st_size > largestRootsFile)
        return;
    QFile file(QFile::decodeName(path));
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.peek(8 * kibibyte) : QByteArray();
    const bool isKeyStore = RootsFile::looksLikeKeyStore(start);
    if (isKeyStore ? call->processName() != "java"
                   : !RootsFile::looksLikePem(start) || start.startsWith("#!") || copiesOrComparesFiles(*call, given))
        return;
    if (const auto roots = RootsFile::parse(file.readAll(), isKeyStore ? trustStorePasswordsOf(*call) : QStringList()))
        m_handlers.readingRoots(call, *roots, (call->argument(pathArgument + 1) & O_CLOEXEC) != 0);
}

void ConnectionCatcher::takeExec(const Call &call) const
{
    const QByteArray path = call->readPath(call->argument(0));
    if (needsOtherIdentity(QFile::decodeName(pathForUs(*call, AT_FDCWD, path))))
        m_handlers.hint(
            Tr::tr("%1 is setuid or setgid, and gets no privileges while connections are caught. If it needs "
                   "them, use --catch proxy.")
                .arg(QFileInfo(QFile::decodeName(path)).fileName()));
}

} // namespace stallscope
