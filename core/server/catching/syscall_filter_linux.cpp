#include "core/server/catching/syscall_filter.h"

#include "core/base/tr.h"

#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>

#include <sys/prctl.h>

#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include <cstring>

namespace stallscope {

namespace {

#if defined(__x86_64__)
constexpr __u32 ownArchitecture = AUDIT_ARCH_X86_64;
constexpr __u32 plainOpen = SYS_open;
#elif defined(__aarch64__)
constexpr __u32 ownArchitecture = AUDIT_ARCH_AARCH64;
constexpr __u32 plainOpen = ~0U;
#else
constexpr __u32 ownArchitecture = 0;
constexpr __u32 plainOpen = ~0U;
#endif

class FilterProgram {
public:
    explicit FilterProgram(bool restricted)
    {
        load(offsetof(seccomp_data, arch));
        add({BPF_JMP | BPF_JEQ | BPF_K, 1, 0, ownArchitecture});
        give(restricted ? SECCOMP_RET_KILL_PROCESS : SECCOMP_RET_ALLOW);
        load(offsetof(seccomp_data, nr));
        for (const __u32 call : {SYS_connect, SYS_getpeername, SYS_execve})
            on(call, SECCOMP_RET_USER_NOTIF);
        constexpr __u32 notForReading = O_WRONLY | O_RDWR | O_CREAT | O_DIRECTORY | O_PATH;
        onFlags(SYS_openat, 2, notForReading, SECCOMP_RET_ALLOW, SECCOMP_RET_USER_NOTIF);
        onFlags(plainOpen, 1, notForReading, SECCOMP_RET_ALLOW, SECCOMP_RET_USER_NOTIF);
        // These two would connect unseen. Programs take the errors for a kernel that lacks them, and use connect.
        on(SYS_io_uring_setup, SECCOMP_RET_ERRNO | ENOSYS);
        onFlags(SYS_sendto, 3, MSG_FASTOPEN, SECCOMP_RET_ERRNO | EOPNOTSUPP, SECCOMP_RET_ALLOW);
        onFlags(SYS_sendmsg, 2, MSG_FASTOPEN, SECCOMP_RET_ERRNO | EOPNOTSUPP, SECCOMP_RET_ALLOW);
        give(SECCOMP_RET_ALLOW);
    }

    /// The listener, or -1.
    int install()
    {
        // Linux 5.19 has it. No signal then interrupts a call that we have taken up.
        constexpr unsigned waitKillable = 1U << 5U;
        sock_fprog program{m_size, m_steps.data()};
        const auto tryWith = [&](unsigned flags) {
            // SPEC_ALLOW keeps older kernels from slowing the program down with a mitigation.
            return static_cast<int>(::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER,
                                              SECCOMP_FILTER_FLAG_NEW_LISTENER | SECCOMP_FILTER_FLAG_SPEC_ALLOW | flags,
                                              &program));
        };
        const auto tryBoth = [&] {
            const int listener = tryWith(waitKillable);
            return listener < 0 && errno == EINVAL ? tryWith(0) : listener;
        };
        const int listener = tryBoth();
        return listener < 0 && errno == EACCES && ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 ? tryBoth() : listener;
    }

private:
    void add(sock_filter step) { m_steps.at(m_size++) = step; }
    void load(std::size_t offset) { add({BPF_LD | BPF_W | BPF_ABS, 0, 0, static_cast<__u32>(offset)}); }
    void give(__u32 action) { add({BPF_RET | BPF_K, 0, 0, action}); }
    void on(__u32 call, __u32 action)
    {
        add({BPF_JMP | BPF_JEQ | BPF_K, 0, 1, call});
        give(action);
    }
    void onFlags(__u32 call, std::size_t argument, __u32 flags, __u32 withAny, __u32 withNone)
    {
        add({BPF_JMP | BPF_JEQ | BPF_K, 0, 4, call});
        load(offsetof(seccomp_data, args) + argument * sizeof(__u64));
        add({BPF_JMP | BPF_JSET | BPF_K, 0, 1, flags});
        give(withAny);
        give(withNone);
    }

    std::array<sock_filter, 40> m_steps{};
    unsigned short m_size = 0;
};

struct DescriptorMessage {
    DescriptorMessage()
    {
        message.msg_iov = &part;
        message.msg_iovlen = 1;
        message.msg_control = control.data();
        message.msg_controllen = control.size();
    }

    char byte = 0;
    iovec part{&byte, 1};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
    msghdr message{};
};

std::optional<QString> tryFilter()
{
    std::array<int, 2> ends{-1, -1};
    if (ownArchitecture == 0 || ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        return Tr::tr("this processor is not supported");
    const Descriptor ours(ends[0]);
    const pid_t child = ::_Fork();
    if (child == 0) {
        const int error = FilterProgram(false).install() < 0 ? errno : 0;
        char byte = 0;
        ::close(ends[0]);
        ::_exit(::write(ends[1], &error, sizeof error) > 0 ? static_cast<int>(::read(ends[1], &byte, 1)) : 1);
    }
    ::close(ends[1]);
    int error = EPERM;
    std::ignore = ::read(ours.get(), &error, sizeof error);
    std::optional<QString> problem;
    if (error != 0)
        problem = Tr::tr("the kernel refuses a seccomp listener (%1)").arg(qt_error_string(error));
    else if (const Descriptor process(::syscall(SYS_pidfd_open, child, 0));
             !Descriptor(::syscall(SYS_pidfd_getfd, process.get(), ends[1], 0)).isOpen())
        problem = Tr::tr("the kernel refuses pidfd_getfd (%1)").arg(qt_error_string(errno));
    ::shutdown(ours.get(), SHUT_RDWR);
    if (child > 0)
        ::waitpid(child, nullptr, 0);
    return problem;
}

} // namespace

std::optional<QString> whyFilterIsUnavailable()
{
    static const std::optional<QString> problem = tryFilter();
    return problem;
}

Descriptor installFilter(bool restricted)
{
    return Descriptor(FilterProgram(restricted).install());
}

bool sendListener(int line, const Descriptor &listener)
{
    const int number = listener.get();
    DescriptorMessage sent;
    cmsghdr *header = CMSG_FIRSTHDR(&sent.message);
    header->cmsg_level = SOL_SOCKET;
    header->cmsg_type = SCM_RIGHTS;
    header->cmsg_len = CMSG_LEN(sizeof number);
    std::memcpy(CMSG_DATA(header), &number, sizeof number);
    return ::sendmsg(line, &sent.message, MSG_NOSIGNAL) == 1;
}

Descriptor receiveListener(int line)
{
    DescriptorMessage got;
    int listener = -1;
    if (TEMP_FAILURE_RETRY(::recvmsg(line, &got.message, MSG_CMSG_CLOEXEC)) == 1 && CMSG_FIRSTHDR(&got.message))
        std::memcpy(&listener, CMSG_DATA(CMSG_FIRSTHDR(&got.message)), sizeof listener);
    return Descriptor(listener);
}

} // namespace stallscope
