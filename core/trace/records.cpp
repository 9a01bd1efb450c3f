#include "core/trace/records.h"

namespace stallscope {

std::optional<Duration> Attempt::timeIn(Phase phase) const
{
    std::optional<Duration> total;
    for (const Span &span : spans) {
        if (span.phase == phase)
            total = total.value_or(0s) + span.length;
    }
    return total;
}

Blame blameOnFault(const Attempt &attempt)
{
    // A step of the lab's, staged by the watching proxy, is the whole cause.
    const Fault fault = fromName<Fault>(attempt.injected.section(' ', 0, 0)).value_or(Fault::Pass);
    if (fault == Fault::Pass && !attempt.injected.isEmpty() && attempt.failed())
        return Blame::Certain;
    if (fault == Fault::Pass || !attempt.error)
        return Blame::None;
    const bool hung = attempt.error->kind == ErrorKind::Timeout || attempt.error->clientLeft;
    switch (fault) {
    case Fault::Latency:
    case Fault::Throttle:
        return hung ? Blame::Perhaps : Blame::None;
    case Fault::Reset:
        return attempt.error->kind == ErrorKind::Reset ? Blame::Certain : Blame::None;
    case Fault::DropResponse:
        return attempt.dropped ? Blame::Certain : Blame::None;
    default:
        return hung ? Blame::Certain : Blame::None;
    }
}

Headers headersOf(const Message &message)
{
    Headers headers;
    const QByteArray &lines = message.headers;
    for (qsizetype start = 0, end = 0; (end = lines.indexOf('\n', start)) >= 0; start = end + 1) {
        // The name of a pseudo-header starts with a colon.
        const qsizetype colon = std::min(static_cast<std::size_t>(lines.indexOf(':', start + 1)), std::size_t(end));
        headers.append(
            {lines.mid(start, colon - start), lines.mid(colon + 1, std::max<qsizetype>(end - colon - 1, 0)).trimmed()});
    }
    return headers;
}

bool Call::isTroubled() const
{
    return failed() || failedCheck || std::ranges::any_of(attempts, &Attempt::failed);
}

qint64 footprintOf(const Call &call, bool withShared)
{
    const auto sizeOf = [withShared](const auto &text) { return withShared || text.isDetached() ? text.size() : 0; };
    const auto sizeOfMessage = [&](const Message &message) {
        return (message.stream ? static_cast<qint64>(sizeof(StreamFigures)) : 0) + sizeOf(message.line) +
               sizeOf(message.headers) + sizeOf(message.body) +
               message.eventTimes.size() * static_cast<qint64>(sizeof(Duration));
    };
    qint64 bytes = sizeof call + 200;
    for (const Attempt &attempt : call.attempts) {
        bytes += static_cast<qint64>(sizeof attempt) + (attempt.dials.empty() ? 100 : 700) + 2 * sizeOf(attempt.url) +
                 attempt.unparsed.size() + sizeOfMessage(attempt.request);
        for (const auto *message : {&attempt.response, &attempt.dropped})
            bytes += *message ? static_cast<qint64>(sizeof(Message)) + sizeOfMessage(**message) : 0;
    }
    return bytes;
}

void shareEqualText(Call &call, const Call &other)
{
    const auto share = [](auto &own, const auto &theirs) {
        if (own.constData() != theirs.constData() && own == theirs)
            own = theirs;
    };
    const auto shareMessage = [&](Message &own, const Message &theirs) {
        share(own.line, theirs.line);
        share(own.headers, theirs.headers);
        share(own.body, theirs.body);
    };
    for (std::size_t i = 0; i < std::min(call.attempts.size(), other.attempts.size()); ++i) {
        Attempt &own = call.attempts[i];
        const Attempt &theirs = other.attempts[i];
        share(own.method, theirs.method);
        share(own.url, theirs.url);
        shareMessage(own.request, theirs.request);
        if (own.response && theirs.response)
            shareMessage(*own.response, *theirs.response);
        if (own.error && theirs.error)
            share(own.error->message, theirs.error->message);
    }
}

} // namespace stallscope
