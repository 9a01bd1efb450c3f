#include "core/diagnosis/rules/rules.h"

#include "core/base/tr.h"
#include "core/diagnosis/lab_wording.h"
#include "core/policy/classify.h"
#include "core/trace/repeated_write.h"

#include <algorithm>

#include <QHash>
#include <set>

namespace stallscope {
namespace {

Cure keyPerCall()
{
    return {Tr::tr("Send a key per call"), {"idempotency.key=per-call", "retry.unsafe=false"}};
}

void adviseOnDuplicate(const Trace &trace, const Call &call, EffectKind kind, Finding &finding)
{
    const auto &key = call.attempts.front().key;
    const bool oneKey =
        key && std::ranges::all_of(call.attempts, [&](const Attempt &attempt) { return attempt.key == key; });
    if (oneKey && trace.scenario.lab.keys == LabKeys::Ignore) {
        finding.nextStep = Tr::tr("Every attempt had the same key, but the server ignores keys. A key protects only if "
                                  "the server honours it.");
        finding.cure = {Tr::tr("Make the lab honour keys"), {"lab.keys=honour"}};
    } else if (oneKey) {
        finding.nextStep =
            Tr::tr("Every attempt had the same key, but the server had forgotten it by the time of the retry.");
    } else {
        finding.nextStep =
            kind == EffectKind::Update
                ? Tr::tr("Send If-Match with the version that you read, or one idempotency key on every attempt.")
            : kind == EffectKind::Order
                ? Tr::tr("Give the order a unique order_number, or send one idempotency key on every attempt.")
                : Tr::tr("Send one idempotency key on every attempt of a call.");
        finding.cure = keyPerCall();
        if (trace.scenario.lab.keys == LabKeys::Ignore)
            finding.cure->settings << "lab.keys=honour";
    }
}

/// The lab's effects are not part of a call's record, so a sample may lack the one call that had two.
void checkStoredDuplicates(const Trace &trace, Findings &findings)
{
    const Totals &rest = trace.leftOut;
    if (!trace.store || trace.watched || rest.effects.empty() || rest.attempts == rest.calls)
        return;
    std::vector<bool> applied;
    std::set<int> twice;
    forEachRecord<LabRequest>(trace, [&](const LabRequest &request) {
        if (!request.effect || !request.call)
            return;
        applied.resize(std::max<std::size_t>(applied.size(), *request.call + 1));
        if (applied[*request.call])
            twice.insert(*request.call);
        applied[*request.call] = true;
    });
    if (!twice.empty())
        findings.push_back(
            {FindingCode::DuplicateEffect,
             Tr::tr("The lab applied %n call(s) more than once.", nullptr, static_cast<int>(twice.size())),
             Tr::tr("The first is call %1.").arg(*twice.begin())});
}

/// Calls whose links are all certain, or all in doubt, so that no finding counts the two together.
using Calls = std::vector<const Call *>;

void addWithDoubtOfLinks(const Trace &trace, Finding finding, Findings &findings)
{
    if (const auto doubt = doubtOfLinks(trace, trace.call(finding.evidence.front().call)))
        finding.doubt(*doubt);
    findings.push_back(std::move(finding));
}

void checkDuplicates(const Trace &trace, const Calls &all, Findings &findings)
{
    Finding finding{FindingCode::DuplicateEffect};
    int calls = 0;
    EffectKind kind{};
    for (const Call *each : all) {
        const Call &call = *each;
        auto applied = trace.seenByLab({call.id});
        std::erase_if(applied, [&](const LabRequest &request) {
            return !request.effect || request.attempt > std::ssize(call.attempts);
        });
        if (applied.size() < 2)
            continue;
        kind = applied[0].effect->kind;
        if (std::exchange(calls, calls + call.standsFor) == 0)
            adviseOnDuplicate(trace, call, kind, finding);
        for (const LabRequest &request : applied)
            finding.evidence.push_back({call.id, *request.attempt - 1});
    }
    if (calls == 0)
        return checkStoredDuplicates(trace, findings);
    finding.claim = Tr::tr("The lab made %1 for %n call(s).", nullptr, calls)
                        .arg(effectsText(kind, weightOf(trace, finding.evidence)));
    addWithDoubtOfLinks(trace, finding, findings);
}

/// With no ledger to ask, the replies tell: the one that was kept from the client, and the next.
void checkAcceptedTwice(const Trace &trace, const Calls &all, Findings &findings)
{
    using enum RepeatedWrite::Effect;
    Finding finding{.code = FindingCode::DuplicateEffect, .certain = false};
    for (const Call *call : trace.labUrl.isEmpty() ? all : Calls()) {
        const std::vector<RepeatedWrite> repeats = repeatedWritesIn(*call);
        const auto repeat = std::ranges::max_element(repeats, {}, &RepeatedWrite::effect);
        if (repeat == repeats.end() || repeat->effect < PerhapsTwice)
            continue;
        if (finding.evidence.empty() || (repeat->effect == Twice && !finding.certain)) {
            const bool sameKey = repeat->key == RepeatedWrite::Key::Same;
            finding.claim = Tr::tr("The server accepted one %1 twice.").arg(call->attempts[repeat->first].method);
            finding.grounds =
                Tr::tr("It returned success twice: for the attempt whose reply was lost, and for the retry.");
            finding.nextStep = sameKey ? Tr::tr("Both had the same key, so the server seems to ignore keys; audit it.")
                                       : Tr::tr("Send one idempotency key on every attempt of a call.");
            finding.cure = sameKey ? std::nullopt : std::optional(keyPerCall());
            finding.certain = repeat->effect == Twice;
            finding.alternatives =
                finding.certain ? QString()
                : sameKey
                    ? Tr::tr("The replies differ, but perhaps only in a timestamp.")
                    : Tr::tr("The replies are identical, so the server may have recognised the retry by its content.");
        }
        finding.evidence.insert(finding.evidence.end(), {{call->id, repeat->first}, {call->id, repeat->again}});
    }
    if (finding.evidence.empty())
        return;
    if (const Call &call = trace.call(finding.evidence.front().call); doubtOfLinks(trace, call))
        finding.claim = Tr::tr("The server accepted two equal %1 requests, which may be one call done twice.")
                            .arg(call.attempts.front().method);
    addWithDoubtOfLinks(trace, finding, findings);
}

void checkRepeats(const Trace &trace, const Calls &all, Findings &findings)
{
    Finding unkeyed{FindingCode::UnsafeRetry};
    Finding rekeyed{FindingCode::KeyChanges};
    unkeyed.certain = rekeyed.certain = false;
    for (const Call *call : all) {
        for (const RepeatedWrite &repeat : repeatedWritesIn(*call)) {
            if (repeat.key == RepeatedWrite::Key::Same)
                continue;
            Finding &finding = repeat.key == RepeatedWrite::Key::None ? unkeyed : rekeyed;
            finding.evidence.push_back({call->id, repeat.again});
            finding.certain = finding.certain || !repeat.afterError;
        }
    }
    for (Finding *finding : {&unkeyed, &rekeyed}) {
        if (finding->evidence.empty())
            continue;
        const AttemptRef &first = finding->evidence[0];
        const int count = weightOf(trace, finding->evidence);
        finding->claim =
            (finding == &unkeyed
                 ? Tr::tr("A %1 that may have been processed was sent again with no key, %n time(s).", nullptr, count)
                 : Tr::tr("A %1 that may have been processed was sent again under a different key, %n time(s).",
                          nullptr, count))
                .arg(trace.call(first.call).attempts[*first.attempt].method);
        if (!finding->certain)
            finding->doubt(
                Tr::tr("The server had answered with an error, and only it knows whether the work was done first."));

        finding->nextStep = finding == &unkeyed
                                ? Tr::tr("Send one idempotency key on every attempt, or do not retry this write.")
                                : Tr::tr("Make the key once, outside the retry loop.");
        finding->cure = keyPerCall();
        addWithDoubtOfLinks(trace, *finding, findings);
    }
}

void notePossibleRepeats(const AttemptTable &seen, Findings &findings)
{
    Finding finding{.code = FindingCode::UnsafeRetry, .severity = Severity::Note, .certain = false};
    bool sameContent = false;
    int count = 0;
    for (const Call *call : seen.calls()) {
        if (const auto &repeat = call->linkage.perhapsRepeats; repeat && !repeat->afterError) {
            if (const Call *lost = seen.trace().findCall(repeat->of))
                finding.evidence.push_back({lost->id, static_cast<int>(lost->attempts.size()) - 1});
            finding.evidence.push_back({call->id, 0});
            count += call->standsFor;
            sameContent = sameContent || repeat->sameContent;
        }
    }
    if (finding.evidence.empty())
        return;
    finding.claim =
        Tr::tr("Cannot tell whether %n write(s) after a lost reply were retries or new calls.", nullptr, count);
    finding.grounds = sameContent ? Tr::tr("Requests that look the same also occur when nothing has failed.")
                                  : Tr::tr("They differ from the lost ones only in an id, a time or a credential.");
    finding.nextStep =
        Tr::tr("Send one idempotency key or request id on every attempt of a call, or drill the program.");
    findings.push_back(finding);
}

void checkUnknownOutcomes(const AttemptTable &seen, Findings &findings)
{
    const Trace &trace = seen.trace();
    Finding finding{FindingCode::OutcomeUnknown};
    int applied = 0;
    bool keyed = false;
    for (const Call *each : seen.calls()) {
        const Call &call = *each;
        const auto last =
            std::ranges::find_if(call.attempts.rbegin(), call.attempts.rend(),
                                 [](const Attempt &attempt) { return dispositionOf(attempt) == Disposition::Open; });
        if (call.outcome != Outcome::Unknown || last == call.attempts.rend() || !isWrite(last->method))
            continue;
        finding.evidence.push_back({call.id, static_cast<int>(call.attempts.rend() - last) - 1});
        applied += std::ranges::any_of(trace.seenByLab({call.id}),
                                       [](const LabRequest &request) { return request.effect.has_value(); })
                       ? call.standsFor
                       : 0;
        keyed = keyed || last->key;
    }
    if (finding.evidence.empty())
        return;
    finding.claim = Tr::tr("%n write(s) ended with no definite answer, and may have been processed.", nullptr,
                           weightOf(trace, finding.evidence));
    if (!trace.labUrl.isEmpty() && trace.scenario.lab.ledger)
        finding.grounds = Tr::tr("The lab's ledger shows that it applied %1.").arg(applied);
    finding.nextStep =
        keyed ? Tr::tr("Send it again later with the same key, or look it up on the server by its request id.")
              : Tr::tr("Look it up on the server before sending it again. With a key that the server honours, it could "
                       "be retried.");
    if (!keyed)
        finding.cure = keyPerCall();
    if (std::ranges::any_of(seen.calls(), [](const Call *call) { return call->linkage.perhapsRepeats.has_value(); }))
        finding.doubt(Tr::tr("Later requests may have been their retries."));
    findings.push_back(finding);
}

void checkSharedKeys(const AttemptTable &seen, Findings &findings)
{
    const Trace &trace = seen.trace();
    // The keys that we make never repeat.
    if (trace.scenario.idempotency.key == KeyMode::PerCall && !trace.watched)
        return;
    QHash<QString, std::vector<AttemptRef>> senders;
    for (const Call *each : seen.calls()) {
        const Call &call = *each;
        if (call.key && call.outcome != Outcome::NotSent)
            senders[*call.key].push_back({call.id, 0});
    }
    // Of a watched program, only writes with other content are sure to be other calls.
    senders.removeIf([&](const auto &entry) {
        const Attempt &first = trace.attempt(entry.value().front());
        const auto isAlike = [&](const AttemptRef &ref) {
            const Attempt &other = trace.attempt(ref);
            return other.url == first.url && other.request.body == first.request.body &&
                   other.request.digest == first.request.digest;
        };
        return trace.watched && (!isWrite(first.method) || std::ranges::all_of(entry.value(), isAlike));
    });
    const auto most = std::ranges::max_element(senders, {}, &std::vector<AttemptRef>::size);
    if (most == senders.end() || most->size() < 2)
        return;
    Finding finding{
        FindingCode::KeyShared,
        Tr::tr("%1 calls carried one idempotency key, %2.").arg(QString::number(weightOf(trace, *most)), most.key()),
        Tr::tr("If they are meant as separate operations, remove the fixed key and send a key per call."), *most};
    finding.grounds =
        Tr::tr("A server that honours it takes them for one operation, and answers the rest with a replay.");
    if (trace.scenario.idempotency.key == KeyMode::Fixed)
        finding.cure = {keyPerCall().label, {"idempotency.key=per-call", "idempotency.value="}};
    findings.push_back(finding);
}

} // namespace

void findRepeatedWrites(AttemptTable &seen, Findings &findings)
{
    std::array<Calls, 2> byDoubt;
    for (const Call *call : seen.calls())
        byDoubt.at(doubtOfLinks(seen.trace(), *call) ? 1 : 0).push_back(call);
    for (const Calls &calls : byDoubt) {
        for (const auto check : {checkDuplicates, checkAcceptedTwice, checkRepeats}) {
            if (!calls.empty())
                check(seen.trace(), calls, findings);
        }
    }
    for (const auto check : {notePossibleRepeats, checkSharedKeys, checkUnknownOutcomes})
        check(seen, findings);
}

} // namespace stallscope
