#include "core/server/catching/supervisor.h"

#include "core/net/process_tree.h"
#include "core/server/catching/paused_call.h"
#include "core/server/catching/syscall_filter.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <csignal>
#include <cstdio>

namespace stallscope {

namespace {

constexpr QByteArrayView supervisorFlag = "--supervise-command";
constexpr int cannotRun = 126;

[[noreturn]] void becomeProgram(char **words, const Supervision &supervision, int toSupervisor)
{
    if (supervision.line >= 0) {
        const Descriptor listener = installFilter(supervision.restricted);
        if (!listener.isOpen() || !sendListener(toSupervisor, listener) || !sendListener(supervision.line, listener)) {
            std::perror("stallscope: seccomp");
            ::_exit(cannotRun);
        }
    }
    ::execvp(*words, words);
    std::perror(*words);
    ::_exit(cannotRun);
}

[[noreturn]] void supervise(pid_t program, const Supervision &supervision,
                            const std::shared_ptr<const Descriptor> &listener)
{
    sigset_t children;
    sigemptyset(&children);
    sigaddset(&children, SIGCHLD);
    std::array<pollfd, 2> awaited{{{::signalfd(-1, &children, SFD_NONBLOCK), POLLIN, 0}, {supervision.line, 0, 0}}};
    for (int result = 0;;) {
        int status = 0;
        const pid_t ended = ::waitpid(-1, &status, WNOHANG | __WALL);
        if (ended < 0)
            ::_exit(result);
        if (ended == program)
            result = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
        if (ended > 0)
            continue;
        ::poll(awaited.data(), awaited.size(), -1);
        signalfd_siginfo signal{};
        std::ignore = ::read(awaited[0].fd, &signal, sizeof signal);
        if ((static_cast<unsigned>(awaited[1].revents) & POLLIN) != 0) {
            if (const auto call = PausedCall::receive(listener); call && !supervision.restricted)
                call->proceed();
        } else if (awaited[1].revents != 0) {
            awaited[1] = {awaited[1].fd == supervision.line ? listener->get() : -1, POLLIN, 0};
        }
    }
}

} // namespace

QStringList Supervision::commandFor(const QStringList &words) const
{
    return QStringList{"/proc/self/exe", QString::fromLatin1(supervisorFlag), QString::number(line),
                       restricted ? "restricted" : "open"} +
           words;
}

QList<qint64> commandProcessesOf(qint64 started)
{
    return descendantsOf(started);
}

void superviseIfAsked(int count, char **arguments)
{
    if (count < 5 || supervisorFlag != arguments[1])
        return;
    const Supervision supervision{QByteArray(arguments[2]).toInt(), QByteArray(arguments[3]) == "restricted"};
    ::fcntl(supervision.line, F_SETFD, FD_CLOEXEC);
    // Signals from the terminal are meant for the program.
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    ::sigprocmask(SIG_SETMASK, &all, &usual);
    ::prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0);
    ::prctl(PR_SET_NAME, "supervisor", 0, 0, 0);
    std::array<int, 2> between{-1, -1};
    const pid_t program = ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, between.data()) == 0 ? ::fork() : -1;
    if (program < 0)
        ::_exit(cannotRun);
    if (program == 0) {
        ::sigprocmask(SIG_SETMASK, &usual, nullptr);
        becomeProgram(arguments + 4, supervision, between[1]);
    }
    for (const int descriptor : {between[1], STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        ::close(descriptor);
    supervise(program, supervision, std::make_shared<const Descriptor>(receiveListener(between[0])));
}

} // namespace stallscope
