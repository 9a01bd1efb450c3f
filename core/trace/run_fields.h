#pragma once

#include "core/trace/json_reader.h"
#include "core/trace/summary.h"

#include <algorithm>

// The fields of a run file. Their names are a promise: add to them, and never rename one.
namespace stallscope {

void describe(auto &field, Failure &failure)
{
    field("kind", failure.kind);
    field("phase", failure.phase);
    field("limit", failure.limit);
    field("message", failure.message);
    field.extra("temporary", failure.temporary);
    field.extra("client_left", failure.clientLeft);
    field.extra("turned_away", failure.turnedAway);
    field.extra("needs_http1", failure.needsHttp1);
    field.extra("flowing", failure.flowing);
    field.extra("window_shut", failure.windowShut);
}

void describe(auto &field, TcpState &tcp)
{
    field("state", tcp.stage);
    field("unacked", tcp.unacked);
    field("retransmits", tcp.retransmits);
    field("unsent_bytes", tcp.unsent);
    field("send_window", tcp.sendWindow);
    field("rtt_ms", tcp.roundTrip);
    field("peer_alive", tcp.peerAlive);
    field.extra("out_of_order", tcp.outOfOrder);
    field.extra("ping_answered", tcp.pingAnswered);
}

void describe(auto &field, LocalServer &server)
{
    field("listens", server.listens);
    field.extra("listens_elsewhere", server.listensElsewhere);
    field.extra("queued", server.queued);
    field.extra("backlog", server.backlog);
    field.extra("drops", server.drops);
    field.extra("process", server.process);
    field.extra("stopped", server.isStopped);
    field.extra("out_of_descriptors", server.isOutOfDescriptors);
}

void describe(auto &field, Decision &decision)
{
    field("retry", decision.retry);
    field("reason", decision.reason);
    field("wait_ms", decision.wait);
    field.extra("retry_after_ms", decision.retryAfter);
    field.extra("detail", decision.detail);
}

/// "Name: value\n" lines, as a list.
template <typename Archive>
void describeLines(Archive &field, const char *name, QByteArray &text, bool always)
{
    std::vector<QByteArrayView> lines;
    if constexpr (!Archive::reads) {
        lines.reserve(text.isEmpty() ? 0 : 16);
        const std::string_view all(text.constData(), text.size());
        for (std::size_t from = 0, end = 0; (end = all.find('\n', from)) != std::string_view::npos; from = end + 1)
            lines.emplace_back(all.substr(from, end - from));
    }
    always ? field(name, lines) : field.extra(name, lines);
    if constexpr (Archive::reads) {
        qsizetype size = 0;
        for (const QByteArrayView line : lines)
            size += line.size() + 1;
        if (size > 0)
            text.reserve(size);
        for (const QByteArrayView line : lines)
            text.append(line).append('\n');
    }
}

/// As text if it is text, and else under the other name as base64.
template <typename Archive>
void describeBytes(Archive &field, const char *name, const char *base64Name, QByteArray &bytes)
{
    QByteArray text;
    QByteArray base64;
    if constexpr (!Archive::reads) {
        // Decoding drops a byte-order mark, so only base64 carries one through.
        if (bytes.isValidUtf8() && !bytes.startsWith("\xef\xbb\xbf"))
            text = bytes;
        else
            base64 = bytes.toBase64();
    }
    field.extra(name, text);
    field.extra(base64Name, base64);
    if constexpr (Archive::reads)
        bytes = base64.isEmpty() ? text : QByteArray::fromBase64(base64);
}

void describe(auto &field, StreamFigures &stream)
{
    field("events", stream.events);
    field("pings", stream.pings);
    field("first_event_ms", stream.firstEvent);
    field("longest_gap_ms", stream.longestGap);
    field("ending", stream.ending);
    field.extra("last_event_ms", stream.lastEvent);
    field.extra("longest_gap_from_ms", stream.longestGapFrom);
    field.extra("events_before_gap", stream.eventsBeforeGap);
    field.extra("pings_in_gap", stream.pingsInGap);
    field.extra("gap_may_be_work", stream.gapMayBeWork);
    field.extra("usual_gap_ms", stream.usualGap);
    field.extra("arrivals", stream.arrivals);
    field.extra("known_end", stream.hasKnownEnd);
    field.extra("pings_ms", stream.pingTimes);
}

void describe(auto &field, Message &message)
{
    field("line", message.line);
    describeLines(field, "headers", message.headers, true);
    describeLines(field, "trailers", message.trailers, false);
    describeBytes(field, "body", "body_base64", message.body);
    field.extra("body_digest", message.digest);
    field("body_cut", message.cut);
    field("body_bytes", message.size);
    field("body_wire_bytes", message.wireSize);
    field.extra("body_promised_bytes", message.promisedSize);
    field.extra("events_ms", message.eventTimes);
    field.extra("stream", message.stream);
}

void describe(auto &field, ServerLog &log)
{
    field("status", log.status);
    field("duration_ms", log.length);
    field("upstreams", log.upstreams);
    field("fault", log.fault);
    field.extra("proxy_retry", log.isProxysRetry);
}

void describe(auto &field, Span &span)
{
    field("phase", span.phase);
    field("ms", span.length);
}

void describe(auto &field, Dial &dial)
{
    field("address", dial.address);
    field("start_ms", dial.start);
    field("end_ms", dial.end);
    field("connected", dial.connected);
    field.extra("error", dial.error);
}

struct PhaseTotals {
    std::array<std::optional<Duration>, namesOf(Phase{}).size()> lengths;
};

void describe(auto &field, PhaseTotals &totals)
{
    for (std::size_t i = 0; i < totals.lengths.size(); ++i)
        field.extra(namesOf(Phase{}).at(i), totals.lengths.at(i));
}

/// `phases_ms` holds the totals. `spans` is added only if phases came twice or out of their usual order.
inline void describePhases(JsonWriter &field, const Attempt &attempt)
{
    PhaseTotals totals;
    for (const Span &span : attempt.spans)
        totals.lengths.at(static_cast<std::size_t>(span.phase)) = attempt.timeIn(span.phase);
    field("phases_ms", totals);
    if (std::ranges::adjacent_find(attempt.spans, std::greater_equal(), &Span::phase) != attempt.spans.end())
        field("spans", attempt.spans);
}

inline void describePhases(JsonReader &field, Attempt &attempt)
{
    PhaseTotals totals;
    field("phases_ms", totals);
    field.extra("spans", attempt.spans);
    if (!attempt.spans.empty())
        return;
    attempt.spans.reserve(std::ranges::count_if(totals.lengths, &std::optional<Duration>::has_value));
    for (const Phase phase : allValues<Phase>()) {
        if (const auto length = totals.lengths.at(static_cast<std::size_t>(phase)))
            attempt.spans.push_back({phase, *length});
    }
}

void describe(auto &field, Attempt &attempt)
{
    field("start_ms", attempt.start);
    field("end_ms", attempt.end);
    field("connection", attempt.connection);
    field("reused", attempt.reused);
    field("status", attempt.status);
    field("protocol", attempt.protocol);
    field("bytes_sent", attempt.bytesSent);
    field("bytes_received", attempt.bytesReceived);
    describePhases(field, attempt);
    field("error", attempt.error);
    field("processed", attempt.processed);
    field("decision", attempt.decision);
    field.extra("method", attempt.method);
    field.extra("url", attempt.url);
    field.extra("peer", attempt.peer);
    field.extra("server_log", attempt.serverLog);
    field.extra("idempotency_key", attempt.key);
    field.extra("request_id", attempt.requestId);
    field.extra("idle_before_ms", attempt.idleBefore);
    field.extra("stream", attempt.stream);
    field.extra("dials", attempt.dials);
    field.extra("interim_statuses", attempt.interimStatuses);
    field.extra("grpc_status", attempt.grpcStatus);
    field.extra("tcp", attempt.tcp);
    field.extra("local_server", attempt.localServer);
    field.extra("unsent_body_bytes", attempt.unsentBody);
    field.extra("missed_continue", attempt.missedContinue);
    field.extra("injected", attempt.injected);
    field.extra("hand_over_ms", attempt.localSendDelay);
    field("request", attempt.request);
    field("response", attempt.response);
    field.extra("dropped_response", attempt.dropped);
    describeBytes(field, "unparsed", "unparsed_base64", attempt.unparsed);
    if constexpr (std::remove_reference_t<decltype(field)>::reads) {
        attempt.asksToWait = attempt.status >= 400 && attempt.response &&
                             ('\n' + attempt.response->headers).toLower().contains("\nretry-after:");
        attempt.isStream = attempt.events() != nullptr;
    }
}

void describe(auto &field, PossibleRepeat &repeat)
{
    field("call", repeat.of);
    field("after_error", repeat.afterError);
    field("same_content", repeat.sameContent);
}

void describe(auto &field, Call &call)
{
    field("id", call.id);
    field("start_ms", call.start);
    field("end_ms", call.end);
    field("succeeded", call.succeeded);
    field("status", call.status);
    field("outcome", call.outcome);
    field("reason", call.reason);
    field("request_id", call.requestId);
    field("idempotency_key", call.key);
    field.extra("linked_by", call.linkage.by);
    field.extra("link_uncertain", call.linkage.isUncertain);
    field.extra("perhaps_repeats", call.linkage.perhapsRepeats);
    field.extra("claim_ms", call.claimTime);
    field.extra("sign_in_ms", call.signInTime);
    field.extra("store_note", call.storeNote);
    field.extra("failed_check", call.failedCheck);
    std::optional<int> standsFor = call.standsFor > 1 ? std::optional(call.standsFor) : std::nullopt;
    field.extra("stands_for", standsFor);
    if constexpr (std::remove_reference_t<decltype(field)>::reads)
        call.standsFor = std::max(standsFor.value_or(1), 1);
    field("attempts", call.attempts);
}

void describe(auto &field, Certificate &certificate)
{
    field("subject", certificate.subject);
    field("issuer", certificate.issuer);
    field("names", certificate.names);
    field("not_before", certificate.notBefore);
    field("not_after", certificate.notAfter);
    field("sha256", certificate.sha256);
}

void describe(auto &field, TlsDetails &tls)
{
    field("version", tls.version);
    field("cipher", tls.cipher);
    field("verified", tls.verified);
    if constexpr (std::remove_reference_t<decltype(field)>::reads)
        field.extra("resumed", tls.resumed);
    else
        field("resumed", tls.resumed);
    field("client_certificate", tls.clientCertificate);
    field("chain", tls.chain);
}

void describe(auto &field, PassedThrough &passed)
{
    field("tls", passed.isTls);
    field("bytes_sent", passed.bytesSent);
    field("bytes_received", passed.bytesReceived);
    field("longest_silence_ms", passed.longestSilence);
}

void describe(auto &field, ConnectionRecord &connection)
{
    field("id", connection.id);
    field("origin", connection.origin);
    field("peer", connection.peer);
    field.extra("proxy", connection.proxy);
    field("local_port", connection.localPort);
    field("protocol", connection.protocol);
    field("opened_ms", connection.opened);
    field("closed_ms", connection.closed);
    field("closed_because", connection.closedBecause);
    field.extra("goaway", connection.goAway);
    describeBytes(field, "stray", "stray_base64", connection.stray);
    field.extra("stray_call", connection.strayCall);
    field("requests", connection.requests);
    field.extra("passed_through", connection.passedThrough);
    field.extra("unread_bytes", connection.unreadBytes);
    field.extra("tls", connection.tls);
}

void describe(auto &field, BreakerChange &change)
{
    field("at_ms", change.at);
    field("state", change.state);
}

void describe(auto &field, Effect &effect)
{
    field("kind", effect.kind);
    field("number", effect.number);
    field("at_ms", effect.at);
}

void describe(auto &field, LabRequest &request)
{
    field("id", request.id);
    field("call", request.call);
    field("attempt", request.attempt);
    field("client_port", request.clientPort);
    field("arrived_ms", request.arrived);
    field("method", request.method);
    field("target", request.target);
    field("step", request.step);
    field.extra("queued_ms", request.queued);
    field("status", request.status);
    field("ruling", request.ruling);
    field("effect", request.effect);
    field.extra("client_left_ms", request.clientLeft);
}

} // namespace stallscope
