#include "core/transport/attempt_recorder.h"

#include "core/base/tr.h"
#include "core/http/inner_result.h"
#include "core/http/redirect.h"
#include "core/policy/classify.h"

namespace stallscope {

namespace {

constexpr qsizetype unparsedKept = 4 * kibibyte;

void addCounting(ResponseRecorder &response, QByteArrayView bytes, Message &message)
{
    const qint64 wireSize = message.wireSize + bytes.size();
    if (message.size <= Recorder::bodyCap || response.stream())
        std::ignore = response.addBody(bytes, message);
    message.wireSize = wireSize;
    message.size = std::max(message.size, response.body().decodes() ? 0 : wireSize);
}

/// As with a Stop button. Nothing was late, so nothing failed.
Failure stoppedReading()
{
    return {.kind = ErrorKind::Cancelled,
            .message = Tr::tr("The client stopped reading while the stream was flowing"),
            .flowing = true,
            .stoppedReading = true};
}

Failure reported(const QString &sentence, const QString &words)
{
    return {ErrorKind::Reported, sentence.arg(words.simplified().left(300))};
}

std::optional<Failure> grpcFailureOf(Attempt &attempt, const Headers &headers)
{
    // A response with no message has its trailers among its headers.
    const Headers fields = headers + headersOf({.headers = attempt.response->trailers});
    const QByteArray *status = firstHeader(fields, "grpc-status");
    if (!status)
        return Failure{ErrorKind::Unfinished, Tr::tr("The gRPC response ended with no grpc-status")};
    attempt.grpcStatus = status->toInt();
    attempt.asksToWait = firstHeader(fields, "grpc-retry-pushback-ms") != nullptr;
    if (attempt.grpcStatus == 0)
        return std::nullopt;
    const QString message = QString::fromUtf8(percentDecoded(findHeader(fields, "grpc-message").value_or("")));
    return reported(Tr::tr("The server answered gRPC status %1"), QString::number(*attempt.grpcStatus) + ' ' +
                                                                      grpcStatusName(*attempt.grpcStatus) +
                                                                      (message.isEmpty() ? "" : ": " + message));
}

std::optional<Failure> failureInBody(const Attempt &attempt, const QByteArray &body)
{
    // What a GET fetches may be a stored error document.
    if (const auto error = isWrite(attempt.method) ? s3ErrorIn(body) : std::nullopt)
        return reported(Tr::tr("The body of the 200 is an error: %1"), *error);
    static const QRegularExpression query(
        R"re("query"\s*:\s*"(\s|\\[nrt])*(\{|#|(query|mutation|fragment)\b[^"]*\{))re");
    const bool isGraphQl =
        body.contains("\"errors\"") && (attempt.url.contains(QLatin1String("graphql"), Qt::CaseInsensitive) ||
                                        QString::fromUtf8(attempt.request.body).contains(query));
    if (const auto error = isGraphQl ? graphQlErrorIn(body) : std::nullopt)
        return reported(Tr::tr("The GraphQL reply has errors and no data: %1"), *error);
    return std::nullopt;
}

} // namespace

void AttemptRecorder::enter(Attempt &attempt, Phase phase, Duration instant)
{
    if (const auto span = m_phases.enter(phase, instant))
        attempt.spans.push_back(*span);
    attempt.progress = m_phases.progress();
}

void AttemptRecorder::noteRequestHead(Attempt &attempt, const QByteArray &line, const Headers &headers,
                                      QList<QByteArray> *secrets)
{
    attempt.request.line = m_recorder.redactor().recurringUtf8(line);
    attempt.request.headers = m_recorder.redactor().headers(headers, secrets);
}

void AttemptRecorder::noteArrival(Attempt &attempt, const ResponseEvent &event, Duration instant)
{
    using Kind = ResponseEvent::Kind;
    attempt.bytesReceived += event.wireBytes;
    if (m_phases.phase() == Phase::Body && event.kind != Kind::End) {
        m_longestPause = std::max(m_longestPause, instant - std::exchange(m_lastPiece, instant));
        m_phases.noteActivity(instant);
    }
    if (event.kind != Kind::Body && !event.bytes.isEmpty())
        rare().unparsed += event.bytes.toByteArray().left(unparsedKept - rare().unparsed.size());
    else if (m_rare && (event.kind == Kind::Head || event.kind == Kind::Interim))
        m_rare->unparsed.clear();
    if (event.kind == Kind::Interim && attempt.interimStatuses.size() < 10)
        attempt.interimStatuses.push_back(event.head.status);
    if (event.kind == Kind::End && m_response)
        m_response->addTrailers(event.head.headers, *attempt.response);
}

void AttemptRecorder::noteHead(Attempt &attempt, const ResponseHead &head, Duration instant, qint64 keep,
                               const QList<QByteArray> &secrets)
{
    m_phases.resumeSilenceLimit(instant);
    const Duration sent = m_phases.phaseStart();
    enter(attempt, Phase::Body, m_lastPiece = instant);
    attempt.status = head.status;
    attempt.protocol = head.protocol;
    attempt.asksToWait = head.status >= 400 && firstHeader(head.headers, "retry-after");
    attempt.leadsToLogin = attempt.key && leadsToLogin(head.status, head.headers);
    if (const QByteArray *advice = head.status >= 400 ? firstHeader(head.headers, "x-should-retry") : nullptr;
        advice && (*advice == "true" || *advice == "false"))
        attempt.shouldRetry = *advice == "true";
    m_response.emplace(m_recorder, head, keep, attempt.response.emplace(), secrets);
    if (head.status / 100 == 2 && hasContent(attempt.method == "HEAD", head.status))
        m_response->measureStream(m_lastEvent ? *m_lastEvent : QString(), sent, *attempt.response);
    attempt.isStream = m_response->stream() != nullptr;
    if (!attempt.isStream)
        m_phases.stopAwaitingEvents();
}

void AttemptRecorder::addRelayedBody(Attempt &attempt, QByteArrayView bytes)
{
    if (m_response)
        addCounting(*m_response, bytes, *attempt.response);
}

void AttemptRecorder::noteDropped(Attempt &attempt, const ResponseEvent &event)
{
    std::optional<ResponseRecorder> &response = rare().droppedResponse;
    if (event.kind == ResponseEvent::Kind::Head)
        response.emplace(m_recorder, event.head, Recorder::bodyCap, m_rare->dropped);
    if (response && event.kind == ResponseEvent::Kind::Body)
        addCounting(*response, event.bytes, m_rare->dropped);
    if (response && event.kind == ResponseEvent::Kind::End) {
        response->addTrailers(event.head.headers, m_rare->dropped);
        response->finish(true, true, m_rare->dropped);
        attempt.dropped = m_rare->dropped;
    }
}

bool AttemptRecorder::wasFlowing(const Attempt &attempt, Duration instant) const
{
    const Duration arriving = m_lastPiece - m_phases.phaseStart();
    return attempt.response && attempt.response->wireSize > 0 &&
           silenceAt(instant) <= std::max<Duration>(m_longestPause * 3 / 2, std::min<Duration>(500ms, arriving / 4));
}

std::optional<Failure> AttemptRecorder::judgeResponse(Attempt &attempt, Duration end, std::optional<Failure> failure,
                                                      bool whole)
{
    if (failure && failure->clientLeft) {
        if (const auto deadline = grpcTimeoutIn(headersOf(attempt.request));
            deadline && end - attempt.start > scaled(*deadline, 0.9))
            failure->message = Tr::tr("The client's gRPC deadline of %1 passed").arg(formatDuration(*deadline));
        else if (m_response && isGrpc(m_response->headers()) && attempt.response->wireSize > 0 &&
                 silenceAt(end) < 250ms)
            return stoppedReading();
    }
    StreamMeter *stream = m_response ? m_response->stream() : nullptr;
    if (!stream) {
        if (failure || !whole || attempt.status != 200 || !m_response)
            return failure;
        return isGrpc(m_response->headers()) ? grpcFailureOf(attempt, m_response->headers())
                                             : failureInBody(attempt, m_response->body().start());
    }
    stream->finish(whole && !failure, end, *attempt.response);
    const StreamFigures &figures = *attempt.events();
    if (stream->error() && (!failure || failure->clientLeft))
        return reported(Tr::tr("The stream ended with an error event: %1"), *stream->error());
    // A client need not wait for the body's end after the last event, and has to leave a stream that has none.
    if (failure &&
        (stream->sawLastEvent() ||
         (failure->clientLeft && !figures.hasKnownEnd && figures.events + figures.pings > 0)) &&
        !stream->error())
        return std::nullopt;
    if (failure && failure->clientLeft && stream->lastEventAt() && end - *stream->lastEventAt() < 250ms)
        return stoppedReading();
    if (figures.events == 0 && attempt.request.body.contains("\"stream\""))
        attempt.response->stream->ending = StreamEnding::Cut;
    if (!failure && whole && figures.ending == StreamEnding::Cut)
        return Failure{ErrorKind::Unfinished,
                       Tr::tr("The stream ended cleanly after %n event(s), without its last", nullptr, figures.events)};
    return failure;
}

void AttemptRecorder::finish(Attempt &attempt, Duration end, std::optional<Failure> failure, bool whole)
{
    end = std::max(end, m_phases.phaseStart());
    if (const auto span = m_phases.stop(end))
        attempt.spans.push_back(*span);
    attempt.end = end;
    attempt.progress.reset();
    if (!failure && !attempt.status && attempt.method != unreadMethod)
        failure = {ErrorKind::Protocol, Tr::tr("The response has no status")};
    failure = judgeResponse(attempt, end, std::move(failure), whole);
    if (m_response)
        m_response->finish(whole, failure || attempt.status >= 400 || end - attempt.start > 1s, *attempt.response);
    attempt.processed = Processed::Answered;
    if (failure)
        noteFailure(attempt, std::move(*failure));
    // Only a proxy asks for its own credentials, and it does so instead of passing the request on.
    if (attempt.status == 407)
        attempt.processed = Processed::No;
}

void AttemptRecorder::noteFailure(Attempt &attempt, Failure failure)
{
    Redactor &redactor = m_recorder.redactor();
    failure.phase = m_phases.progress().phase;
    if (attempt.response && attempt.response->promisedSize > attempt.response->wireSize)
        failure.message = Tr::tr("%1, after %2 of %3 bytes")
                              .arg(failure.message, QString::number(attempt.response->wireSize),
                                   QString::number(*attempt.response->promisedSize));
    failure.message = failure.kind == ErrorKind::Reported ? QString(redactor.body(failure.message.toUtf8(), true, {}))
                                                          : redactor.recurring(failure.message.toUtf8());
    if (m_rare && !m_rare->unparsed.isEmpty())
        attempt.unparsed = redactedUnparsed(m_rare->unparsed, redactor);
    // A server that refuses the handshake reads nothing that was sent behind it.
    const bool unseen = attempt.bytesSent == 0 || failure.turnedAway ||
                        (failure.kind == ErrorKind::Tls && !attempt.reused && !attempt.status);
    const bool wasLeft = failure.kind == ErrorKind::Cancelled && failure.stoppedReading;
    attempt.processed = failure.kind == ErrorKind::Reported || wasLeft ? Processed::Answered
                        : unseen                                       ? Processed::No
                                                                       : Processed::Maybe;
    if (attempt.status == 407 && failure.kind != ErrorKind::Cancelled)
        failure = {ErrorKind::Proxy, Tr::tr("The proxy wants credentials"), failure.phase};
    attempt.error = std::move(failure);
}

} // namespace stallscope
