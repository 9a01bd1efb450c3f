#include "core/diagnosis/rules/rules.h"
#include "core/diagnosis/suspect.h"

#include <set>

namespace stallscope {
namespace {

/// Behind a balancer of connections, a bad backend has several, and may say nothing of itself.
void findBadConnections(Observations &seen, const Choice &bad, bool areSlow, Findings &findings)
{
    const Choice tied = onBadConnections(seen, bad);
    std::set<int> connections;
    for (const Observation *each : tied)
        connections.insert(*each->attempt->connection);
    if (connections.size() < 2)
        return;
    Finding &finding = findings.emplace_back(seen.explain(FindingCode::CommonFactor, tied));
    finding.claim = (areSlow ? Tr::tr("The slow replies keep to %1 connections, while others are quick.")
                             : Tr::tr("The failures keep to %1 connections, while others succeed."))
                        .arg(connections.size());
    finding.grounds = Tr::tr("%1 of %2 bad attempts were on those, which hardly ever did well.")
                          .arg(weightOf(tied))
                          .arg(weightOf(bad));
    finding.alternatives = Tr::tr("A limit on the connections of one client would look the same.");
    finding.nextStep = Tr::tr("A load balancer has probably tied them to one bad backend.");
}

} // namespace

void findCommonFactor(Observations &seen, Findings &findings)
{
    enum Trouble { Slow, Refused, Unanswered };
    for (const Trouble trouble : {Slow, Refused, Unanswered}) {
        const Choice bad = seen.open([&](const Observation &each) {
            return trouble == Slow ? each.slow && each.succeeded()
                                   : each.attempt->failed() && each.attempt->connection &&
                                         each.attempt->status.has_value() == (trouble == Refused);
        });
        const auto suspect = likeliestSuspect(seen, bad);
        if (!suspect) {
            findBadConnections(seen, bad, trouble == Slow, findings);
            continue;
        }
        const QString shared = Tr::tr("%1: %2").arg(suspect->factor.label(), suspect->value);
        if (suspect->chance > 0.02) {
            const auto tail = std::ranges::find(findings, FindingCode::SlowTail, &Finding::code);
            if (trouble == Slow && tail != findings.end() && suspect->bad.value() == 1 &&
                suspect->good.value() < 0.55) {
                tail->grounds += ' ' + Tr::tr("All had %1, which with so few could be chance.").arg(shared);
                tail->header = suspect->factor.header;
            }
            continue;
        }

        Choice having;
        std::ranges::copy_if(bad, std::back_inserter(having), [&](const Observation *each) {
            return factorsOf(seen.trace(), *each->attempt)[suspect->factor] == suspect->value;
        });
        Finding &finding = findings.emplace_back(seen.explain(FindingCode::CommonFactor, having));
        finding.claim = (trouble == Slow ? Tr::tr("The slow replies have %1 in common.")
                                         : Tr::tr("The failures have %1 in common."))
                            .arg(shared);
        finding.grounds = Tr::tr("%1 of %2 bad attempts had it, against %3 of the healthy ones.")
                              .arg(QString::number(weightOf(having)), QString::number(weightOf(bad)),
                                   formatPercent(suspect->good.value()));
        finding.header = suspect->factor.header;
        finding.certain = suspect->isCertain();
        finding.alternatives = finding.certain ? Tr::tr("It may be a sign of the cause, rather than the cause.")
                                               : Tr::tr("So few could be chance.");
        finding.nextStep =
            suspect->factor.kind == Factor::Kind::Connection
                ? Tr::tr("A load balancer has probably tied that connection to one bad backend.")
                : Tr::tr("Look at what is different there; if it names a backend, take that out of rotation.");
        if (trouble == Slow &&
            (suspect->factor.kind == Factor::Kind::Header || suspect->factor.kind == Factor::Kind::Connection))
            finding.cure = seen.shorterWait(having);
    }
}

} // namespace stallscope
