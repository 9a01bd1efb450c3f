#include "core/diagnosis/rules/rules.h"

#include <QSet>

namespace stallscope {

namespace {

constexpr std::size_t shortestAuthLoop = 5;
constexpr std::size_t fewestHeldConnections = 3;

/// A client's library may have taken a small body from the socket, although the program never asked for it. The
/// connection is then left open and unused, while each later request opens another.
Rows leftOpenAfterOneRequest(const AttemptTable &seen)
{
    const Rows answered =
        seen.where([](const AttemptRow &each) { return each.attempt->response && !each.attempt->error; });
    if (answered.empty())
        return {};
    Rows held;
    for (const AttemptRow *each : answered) {
        const ConnectionRecord &connection = seen.connectionOf(*each);
        const bool followsLast = held.empty() || each->attempt->start >= held.back()->end();
        if (connection.requests != 1 || each->attempt->response->wireSize == 0 ||
            connection.protocol == Protocol::Http2 || !followsLast)
            return {};
        if (connection.closed > answered.back()->end() && connection.closed > each->end() + 200ms)
            held.push_back(each);
    }
    return held.size() >= fewestHeldConnections ? held : Rows();
}

} // namespace

void findAuthLoop(AttemptTable &seen, Findings &findings)
{
    Rows longest;
    QHash<QString, Rows> inRow;
    for (const AttemptRow &each : seen.all()) {
        Rows &row = inRow[each.attempt->url];
        // Requests that overlap met the same expired token, and none of them knew of the others.
        if (each.attempt->status != 401 || each.staged)
            row.clear();
        else if (row.empty() || each.attempt->start >= row.back()->end())
            row.push_back(&each);
        if (row.size() == longest.size() + 1 && !longest.empty() && row.front() == longest.front())
            longest.push_back(row.back());
        else if (row.size() > longest.size())
            longest = row;
    }
    if (!seen.trace().watched || longest.size() < shortestAuthLoop)
        return;
    Finding &finding = findings.emplace_back(seen.explain(FindingCode::AuthLoop, longest));
    finding.claim = Tr::tr("The program went on after a 401, and got %1 in a row.").arg(weightOf(longest));
    finding.grounds =
        Tr::tr("They came within %1.").arg(formatDuration(longest.back()->end() - longest.front()->attempt->start));
    finding.nextStep = Tr::tr("Renew the token once after a 401, and give up if the next answer is 401 too.");
    const auto differs = [&](const AttemptRow *each) {
        const Message &first = longest.front()->attempt->request;
        return each->attempt->request.body != first.body || each->attempt->request.digest != first.digest;
    };
    if (std::ranges::any_of(longest, differs))
        finding.doubt(Tr::tr("The requests differ, so they may be separate calls."));
}

void findUnreadBodies(AttemptTable &seen, Findings &findings)
{
    if (seen.trace().proxyUrl.isEmpty())
        return;
    QSet<int> counted;
    Rows unread;
    for (auto each = seen.all().rbegin(); each != seen.all().rend(); ++each) {
        const ConnectionRecord &connection = seen.connectionOf(*each);
        const StreamFigures *stream = each->attempt->events();
        // Nothing is left to read after a stream's last event, or its error.
        if (connection.unreadBytes > 0 && each->attempt->response && (!stream || stream->ending == StreamEnding::Cut) &&
            !counted.contains(connection.id))
            unread.insert(unread.begin(), &*each);
        counted.insert(connection.id);
    }
    const Rows evidence = unread.empty() ? leftOpenAfterOneRequest(seen) : unread;
    if (evidence.empty())
        return;
    Finding &finding = findings.emplace_back(seen.explain(FindingCode::Leak, evidence));
    finding.nextStep = Tr::tr("Read every response to its end and close it, on error paths too.");
    if (unread.empty()) {
        finding.claim = Tr::tr(
            "The program held %n connection(s) open after one response each, and opened another for every request.",
            nullptr, weightOf(evidence));
        finding.doubt(Tr::tr("It may not read the bodies, or it may make a client for each call."));
        return;
    }
    finding.claim =
        Tr::tr("The program left responses unread, which held %n connection(s).", nullptr, weightOf(evidence));
    finding.grounds =
        Tr::tr("Their bytes lay waiting in the program's own socket, so the server was not the one to stall.");
    if (evidence.size() == 1)
        finding.doubt(Tr::tr("With only one such response, the program may just have been busy, or may already have "
                             "read all that it needed."));
}

} // namespace stallscope
