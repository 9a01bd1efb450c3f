#include "core/trace/trace.h"

namespace stallscope {
namespace {

template <typename Record>
void mergeById(std::deque<Record> &all, std::vector<Record> &changed)
{
    for (Record &record : changed) {
        const auto index = static_cast<std::size_t>(record.id - 1);
        if (index >= all.size())
            all.resize(index + 1);
        all[index] = std::move(record);
    }
}

} // namespace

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
    const Fault fault = fromName<Fault>(attempt.injected.section(' ', 0, 0)).value_or(Fault::Pass);
    if (fault == Fault::Pass || !attempt.error)
        return Blame::None;
    const bool hung = attempt.error->kind == ErrorKind::Timeout;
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

void shareEqualText(Call &call, const Call &other)
{
    const auto share = [](auto &own, const auto &theirs) {
        if (own == theirs)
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

void Trace::apply(TraceUpdate update)
{
    length = update.now;
    for (std::size_t i = 1; i < update.calls.size(); ++i)
        shareEqualText(update.calls[i], update.calls[i - 1]);
    mergeById(calls, update.calls);
    mergeById(connections, update.connections);
    breaker.insert(breaker.end(), update.breaker.begin(), update.breaker.end());
    worstLag = std::max(worstLag, update.lag);
}

void Trace::noteLabRequest(LabRequest request)
{
    labRequests.resize(std::max<std::size_t>(labRequests.size(), request.id));
    LabRequest &kept = labRequests[request.id - 1];
    if (kept.id == 0 && request.call)
        labRequestIds[*request.call].push_back(request.id);
    kept = std::move(request);
}

std::vector<const LabRequest *> Trace::seenByLab(const AttemptRef &ref) const
{
    std::vector<const LabRequest *> seen;
    if (const auto ids = labRequestIds.find(ref.call); ids != labRequestIds.end()) {
        for (const int id : ids->second) {
            if (const LabRequest &request = labRequests[id - 1]; !ref.attempt || request.attempt == *ref.attempt + 1)
                seen.push_back(&request);
        }
    }
    return seen;
}

} // namespace stallscope
