#include "app/console.h"

#include "core/base/files.h"
#include "core/base/tr.h"

#include <QSocketNotifier>
#include <QTextStream>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <chrono>
#include <csignal>
#include <termios.h>

namespace stallscope {
namespace {

std::array<int, 2> interruptPipe{-1, -1};
std::optional<Problem> lostOutput;

std::atomic<bool> endsAtSecondSignal = true;

struct Interrupt {
    int number = 0;
    bool fromTerminal = false;
};

/// A signal's twin does not count: timeout(1) signals both the process and its group, and a closing terminal and its
/// shell each hang up.
void noteInterrupt(int number, siginfo_t *origin, void *)
{
    static std::atomic<std::chrono::steady_clock::time_point> twinsUntil;
    const auto now = std::chrono::steady_clock::now();
    const auto until = twinsUntil.load();
    const bool isFirst = until == std::chrono::steady_clock::time_point();
    if (!isFirst && (now < until || number == SIGHUP))
        return;
    if (!isFirst && endsAtSecondSignal) {
        std::ignore = std::signal(number, SIG_DFL);
        std::ignore = std::raise(number);
    }
    twinsUntil = now + std::chrono::milliseconds(500);
    const Interrupt interrupt{number, origin->si_pid == 0 && number == SIGINT};
    std::ignore = ::write(interruptPipe[1], &interrupt, sizeof interrupt);
}

void listenForInterrupts(QObject *context, const std::function<void(QSocketNotifier &)> &noticed)
{
    if (interruptPipe[0] < 0 && ::pipe(interruptPipe.data()) != 0)
        return;
    for (const int end : interruptPipe)
        ::fcntl(end, F_SETFD, FD_CLOEXEC);
    auto *notifier = new QSocketNotifier(interruptPipe[0], QSocketNotifier::Read, context);
    QObject::connect(notifier, &QSocketNotifier::activated, context, [notifier, noticed] { noticed(*notifier); });
    struct sigaction action{};
    action.sa_sigaction = noteInterrupt;
    action.sa_flags = SA_RESTART | SA_SIGINFO;
    ::sigaction(SIGINT, &action, nullptr);
    ::sigaction(SIGTERM, &action, nullptr);
    // Under nohup it stays ignored.
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN)
        ::sigaction(SIGHUP, &action, nullptr);
}

void put(std::FILE *stream, const QString &text)
{
    std::fputs(text.toUtf8().constData(), stream);
    std::fflush(stream);
}

} // namespace

bool isTerminal(Stream stream)
{
    return ::isatty(static_cast<int>(stream)) == 1;
}

bool usesColour()
{
    return isTerminal(Stream::Out) && qEnvironmentVariableIsEmpty("NO_COLOR") && qgetenv("TERM") != "dumb";
}

int terminalWidth()
{
    winsize size{};
    return ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 100;
}

void print(const QString &text)
{
    if (const Status written = writeOutput([&](QIODevice &out) { out.write(text.toUtf8()); }); !written)
        lostOutput = written.error();
}

const std::optional<Problem> &printingProblem()
{
    return lostOutput;
}

void printError(const QString &text)
{
    put(stderr, printable(text) + '\n');
}

Status writeOutput(const std::function<void(QIODevice &)> &write, Stream stream)
{
    QFile out;
    if (const auto error = out.open(static_cast<int>(stream), QIODevice::WriteOnly | QIODevice::Unbuffered)
                               ? writeAll(out, write)
                               : out.errorString())
        return Problem{Tr::tr("cannot write to standard output: %1").arg(*error)};
    return Done{};
}

void showProgress(const QString &text)
{
    if (isTerminal(Stream::Error))
        put(stderr, "\r\x1b[K" + printable(text));
}

Exit refuse(const Problem &problem)
{
    printError("stallscope: " + problem.text());
    return Exit::BadInput;
}

Exit fail(const Problem &problem)
{
    refuse(problem);
    return Exit::Failure;
}

QString ask(const QString &question)
{
    put(stderr, printable(question) + ' ');
    return QTextStream(stdin).readLine().trimmed();
}

QString askHidden(const QString &question)
{
    termios usual{};
    ::tcgetattr(STDIN_FILENO, &usual);
    termios silent = usual;
    // Ctrl-C ends the line instead of the program, which would leave the terminal without echo.
    silent.c_lflag &= ~static_cast<tcflag_t>(ECHO | ISIG);
    silent.c_cc[VEOL] = usual.c_cc[VINTR];
    ::tcsetattr(STDIN_FILENO, TCSANOW, &silent);
    put(stderr, printable(question) + ' ');
    QByteArray line(4096, '\0');
    line.truncate(std::max<ssize_t>(::read(STDIN_FILENO, line.data(), line.size()), 0));
    ::tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    put(stderr, "\n");
    return line.endsWith('\n') ? QString::fromUtf8(line.chopped(1)) : QString();
}

Result<QByteArray> readInput(qint64 limit)
{
    QFile in;
    if (!in.open(STDIN_FILENO, QIODevice::ReadOnly))
        return Problem{Tr::tr("cannot read %1: %2").arg("-", in.errorString())};
    return readAtMost(in, "-", limit);
}

void surviveFileSizeLimit()
{
    // A handler, since programs that we start would inherit SIG_IGN.
    std::signal(SIGXFSZ, [](int) {});
}

void onInterrupt(QObject *context, std::function<void()> interrupted)
{
    listenForInterrupts(context, [interrupted = std::move(interrupted)](QSocketNotifier &notifier) {
        notifier.setEnabled(false);
        interrupted();
    });
}

void onEachInterrupt(QObject *context, std::function<void(int, bool)> interrupted)
{
    endsAtSecondSignal = false;
    listenForInterrupts(context, [interrupted = std::move(interrupted)](QSocketNotifier &) {
        if (Interrupt interrupt; ::read(interruptPipe[0], &interrupt, sizeof interrupt) == sizeof interrupt)
            interrupted(interrupt.number, interrupt.fromTerminal);
    });
}

} // namespace stallscope
