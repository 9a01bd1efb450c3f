#include "core/net/socket_table.h"

#include "core/base/tr.h"
#include "core/net/socket_diagnostics.h"

#include <QDir>
#include <QHostAddress>
#include <QRegularExpression>
#include <QSet>
#include <QtEndian>

#include <cstring>
#include <fcntl.h>
#include <filesystem>
#include <linux/tcp.h>
#include <sched.h>
#include <sys/syscall.h>
#include <thread>
#include <unistd.h>

namespace stallscope {

namespace {

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

std::vector<int> familyOf(int ancestor)
{
    std::multimap<int, int> children;
    for (const QString &entry : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        const QByteArray stat = contentOf("/proc/" + entry + "/stat");
        children.emplace(stat.mid(stat.lastIndexOf(')')).split(' ').value(2).toInt(), entry.toInt());
    }
    std::vector<int> family{ancestor};
    for (std::size_t i = 0; i < family.size(); ++i) {
        for (auto child = children.find(family[i]); child != children.end() && child->first == family[i];
             child = children.erase(child))
            family.push_back(child->second);
    }
    return family;
}

/// The script, for an interpreter. Other arguments could hold a credential.
QString nameOfProcess(const QString &folder)
{
    static const QRegularExpression script(R"(\A[\w.-]+\.(py|[cm]?js|ts|rb|jar|php)\z)");
    for (const QByteArray &argument : contentOf(folder + "/cmdline").split('\0').mid(1, 4)) {
        if (const QString name = QString::fromUtf8(argument).section('/', -1); name.contains(script))
            return name;
    }
    return QString::fromUtf8(contentOf(folder + "/comm")).trimmed();
}

/// The system shows this only to who may trace the process.
QSet<int> descriptorsBeingRead(const QString &folder)
{
    QSet<int> descriptors;
    for (const QString &thread : QDir(folder + "/task").entryList({"[0-9]*"}, QDir::Dirs)) {
        const QByteArrayList words = contentOf(folder + "/task/" + thread + "/syscall").split(' ');
        if (words.size() > 2 &&
            std::ranges::count(std::array{SYS_read, SYS_recvfrom, SYS_recvmsg}, words[0].toInt()) > 0)
            descriptors << words[1].toInt(nullptr, 0);
    }
    return descriptors;
}

ProcessSocket socketIn(const DiagnosedSocket &diagnosed)
{
    const inet_diag_msg &body = diagnosed.body;
    tcp_info info{};
    std::memcpy(&info, diagnosed.attribute.constData(), std::min<std::size_t>(sizeof info, diagnosed.attribute.size()));
    const QString host = diagnosed.addressOf(body.id.idiag_dst).toString().remove("::ffff:");
    constexpr int keepaliveTimer = 2;
    return {.inode = body.idiag_inode,
            .peer = (host.contains(':') ? '[' + host + ']' : host) + ':' +
                    QString::number(qFromBigEndian(body.id.idiag_dport)),
            .stage = tcpStageNumbered(body.idiag_state),
            .hasKeepalive = body.idiag_timer == keepaliveTimer,
            .isWindowShut = info.tcpi_snd_wnd == 0,
            .unanswered = std::max(info.tcpi_retransmits, info.tcpi_probes),
            .unread = body.idiag_rqueue,
            .unsent = body.idiag_wqueue,
            .bytesSent = static_cast<qint64>(info.tcpi_bytes_sent - info.tcpi_bytes_retrans),
            .bytesReceived = static_cast<qint64>(info.tcpi_bytes_received),
            .sinceSent = info.tcpi_last_data_sent * 1ms,
            .sinceReceived = info.tcpi_last_data_recv * 1ms,
            .roundTrip = info.tcpi_rtt * 1us};
}

using SocketsByInode = QHash<quint64, ProcessSocket>;

/// Absent if the process is in a network namespace that we may not enter.
std::optional<SocketsByInode> socketsAround(const QString &folder)
{
    std::optional<std::vector<DiagnosedSocket>> all;
    // Only the thread enters the namespace.
    std::jthread([&] {
        const QString network = folder + "/ns/net";
        if (QFile::symLinkTarget(network).section('/', -1) ==
                QFile::symLinkTarget("/proc/self/ns/net").section('/', -1) ||
            ::setns(Descriptor(::open(QFile::encodeName(network), O_RDONLY | O_CLOEXEC)).get(), CLONE_NEWNET) == 0)
            all = diagnoseSockets(~0U, 0, INET_DIAG_INFO);
    }).join();
    if (!all)
        return std::nullopt;
    QSet<quint16> listened;
    for (const DiagnosedSocket &each : *all) {
        if (each.body.idiag_state == listeningState)
            listened << each.body.id.idiag_sport;
    }
    SocketsByInode sockets;
    for (const DiagnosedSocket &each : *all) {
        if (each.body.idiag_state != listeningState)
            sockets.insert(each.body.idiag_inode, socketIn(each))->isAccepted =
                listened.contains(each.body.id.idiag_sport);
    }
    return sockets;
}

SocketTable socketsOf(const std::vector<int> &processes)
{
    SocketTable table;
    std::map<QString, std::optional<SocketsByInode>> networks;
    for (const int member : processes) {
        const QString folder = QString("/proc/%1").arg(member);
        std::error_code error;
        std::filesystem::directory_iterator entry(folder.toStdString() + "/fd", error);
        const auto [network, isNew] = networks.try_emplace(QFile::symLinkTarget(folder + "/ns/net").section('/', -1));
        if (isNew && !error)
            network->second = socketsAround(folder);
        if (error == std::errc::permission_denied || (!error && !network->second))
            table.unseen << (::geteuid() == 0 ? Tr::tr("The system does not let even root look into process %1.")
                                              : Tr::tr("Process %1 is another user's, or in a container, and could not "
                                                       "be looked into. Try as root."))
                                .arg(member);
        const QString name = nameOfProcess(folder);
        const QSet<int> read = descriptorsBeingRead(folder);
        for (; network->second && !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
            std::error_code gone;
            const QByteArray target(std::filesystem::read_symlink(entry->path(), gone).c_str());
            const quint64 inode = target.startsWith("socket:[") ? target.mid(8).chopped(1).toULongLong() : 0;
            if (inode == 0 || !network->second->contains(inode))
                continue;
            ProcessSocket &socket = table.sockets.emplace_back(network->second->take(inode));
            socket.process = member;
            socket.name = name;
            socket.descriptor = QByteArray(entry->path().filename().c_str()).toInt();
            socket.isBeingRead = read.contains(socket.descriptor);
        }
    }
    return table;
}

} // namespace

Result<SocketTable> socketsOfProcess(int process)
{
    if (!QFileInfo::exists(QString("/proc/%1").arg(process)))
        return Problem{Tr::tr("there is no process %1").arg(process)};
    if (!QDir(QString("/proc/%1/fd").arg(process)).isReadable())
        return Problem{Tr::tr("process %1 belongs to another user, or does not let itself be seen").arg(process)};
    return socketsOf(familyOf(process));
}

SocketTable socketsOfUser()
{
    std::vector<int> processes;
    for (const QFileInfo &entry : QDir("/proc").entryInfoList({"[0-9]*"}, QDir::Dirs)) {
        if (entry.ownerId() == ::getuid() && QDir(entry.filePath() + "/fd").isReadable())
            processes.push_back(entry.fileName().toInt());
    }
    return socketsOf(processes);
}

} // namespace stallscope
