#include "core/diagnosis/lab_wording.h"

#include "core/base/tr.h"
#include "core/policy/classify.h"
#include "core/trace/summary.h"

#include <cmath>
#include <map>

namespace stallscope {
namespace {

QString rulingText(const LabRequest &request)
{
    switch (*request.ruling) {
    case LedgerOutcome::Applied:
        return request.effect ? Tr::tr("The lab made %1 at %2.")
                                    .arg(effectLabel(*request.effect), formatDuration(request.effect->at))
                              : QString();
    case LedgerOutcome::Replayed:
        return Tr::tr("The lab knew the key and replayed the stored reply, with no new effect.");
    case LedgerOutcome::InProgress:
        return Tr::tr("The lab was still working on this key's first request.");
    case LedgerOutcome::KeyMismatch:
        return Tr::tr("The lab had seen this key with another request.");
    case LedgerOutcome::KeyMissing:
        return Tr::tr("The lab requires a key.");
    case LedgerOutcome::StaleVersion:
        return Tr::tr("The request's If-Match version was out of date, so the lab changed nothing.");
    case LedgerOutcome::AlreadyThere:
        return Tr::tr("The lab already had this order number, and made no new order.");
    case LedgerOutcome::AlreadyGone:
        return Tr::tr("The lab had already deleted it.");
    case LedgerOutcome::Overloaded:
        return Tr::tr("The lab was at capacity, and its queue was full.");
    case LedgerOutcome::Unfinished:
        break;
    }
    return Tr::tr("The lab was stopped before it had done the work.");
}

/// To two digits, since the rest is the scheduler's noise.
QString roughly(Duration time)
{
    const double unit = std::pow(10, std::floor(std::log10(std::max(toMilliseconds(time), 0.1))) - 1);
    return formatDuration(fromMilliseconds(std::round(toMilliseconds(time) / unit) * unit));
}

} // namespace

QString effectsText(EffectKind kind, int count)
{
    switch (kind) {
    case EffectKind::Charge:
        return Tr::tr("%n charge(s)", nullptr, count);
    case EffectKind::Order:
        return Tr::tr("%n order(s)", nullptr, count);
    case EffectKind::Update:
        return Tr::tr("%n update(s)", nullptr, count);
    case EffectKind::Delete:
        break;
    }
    return Tr::tr("%n deletion(s)", nullptr, count);
}

QString effectLabel(const Effect &effect)
{
    const std::array labels{Tr::tr("charge #%1"), Tr::tr("order #%1"), Tr::tr("version %1"), Tr::tr("deletion #%1")};
    return labels.at(static_cast<std::size_t>(effect.kind)).arg(effect.number);
}

QString labText(const LabRequest &request)
{
    QStringList sentences;
    if (request.queued)
        sentences << Tr::tr("It queued in the lab for %1.").arg(formatDuration(*request.queued));
    if (request.ruling)
        sentences << rulingText(request);
    if (request.effect && request.clientLeft && *request.clientLeft < request.effect->at)
        sentences << Tr::tr("The client had already gone.");
    return sentences.join(' ');
}

QString ledgerText(const Trace &trace)
{
    const Summary summary = summarize(trace);
    QStringList parts{Tr::tr("%n request(s)", nullptr, static_cast<int>(summary.labRequests))};
    for (const auto &[kind, count] : summary.effects)
        parts << effectsText(kind, static_cast<int>(count));
    return parts.join(", ");
}

QString behaviourText(const Call &call)
{
    QStringList parts{Tr::tr("%n attempt(s)", nullptr, static_cast<int>(call.attempts.size()))};
    QStringList waits;
    QStringList patience;
    bool sameKey = true;
    for (const Attempt &attempt : call.attempts) {
        if (attempt.decision && attempt.decision->wait && waits.size() < 9)
            waits << (waits.size() < 8 ? roughly(*attempt.decision->wait) : "…");
        if (attempt.error && attempt.error->clientLeft && patience.size() < 3 &&
            !patience.contains(roughly(*attempt.end - attempt.start)))
            patience << roughly(*attempt.end - attempt.start);
        sameKey = sameKey && attempt.key == call.key;
    }
    if (!waits.isEmpty())
        parts << Tr::tr("waiting %1 before retrying").arg(waits.join(", "));
    if (!patience.isEmpty())
        parts << Tr::tr("giving up on a request after %1").arg(patience.join(", "));
    if (call.attempts.size() > 1 && !isIdempotent(call.attempts[0].method))
        parts << (!sameKey   ? Tr::tr("repeating %1 with a new key")
                  : call.key ? Tr::tr("repeating %1 with the same key")
                             : Tr::tr("repeating %1 without a key"))
                     .arg(call.attempts[0].method);
    return parts.join(", ");
}

QString breakerLabel(BreakerState state)
{
    return state == BreakerState::Open       ? Tr::tr("breaker open")
           : state == BreakerState::HalfOpen ? Tr::tr("breaker half open")
                                             : Tr::tr("breaker closed");
}

} // namespace stallscope
