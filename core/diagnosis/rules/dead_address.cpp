#include "core/diagnosis/rules/rules.h"
#include "core/diagnosis/symptom_findings.h"

#include <set>

namespace stallscope {

/// An address that was dialled in vain before another connected. A refusal costs nothing, and is what "localhost"
/// usually gets from one family.
void findDeadAddress(AttemptTable &seen, Findings &findings)
{
    constexpr Duration leastLoss = 200ms;
    std::map<QString, Rows> unanswered;
    std::set<QString> connected;
    for (const AttemptRow *row :
         seen.unexplained([](const AttemptRow &each) { return each.attempt->connection.has_value(); })) {
        const ConnectionRecord &connection = seen.connectionOf(*row);
        connected.insert(connection.peer);
        for (const Dial &dial : row->attempt->dials) {
            if (!connection.proxy && !dial.connected && dial.end - dial.start > leastLoss &&
                dial.start < connection.opened - leastLoss)
                unanswered[dial.address].push_back(row);
        }
    }
    for (const auto &[address, rows] : unanswered) {
        if (connected.contains(address))
            continue;
        const ConnectionRecord &alive = seen.connectionOf(*rows.front());
        Finding &finding = findings.emplace_back(seen.explain(FindingCode::DeadAddress, rows));
        finding.claim = Tr::tr("One of the host's addresses, %1, does not connect.").arg(address);
        finding.grounds =
            Tr::tr("It failed all %1 tries, while %2 connected.").arg(QString::number(weightOf(rows)), alive.peer);
        if (rows.size() < 3)
            finding.doubt(Tr::tr("With so few cases, this could be chance."));
        finding.nextStep = Tr::tr("Take that address out of DNS, or mend the machine behind it.");
        finding.cure = usingOnly(alive);
    }
}

} // namespace stallscope
