#include "core/diagnosis/rules/rules.h"

#include <QUrl>

namespace stallscope {
namespace {

struct Address {
    Choice unanswered; ///< It was dialled in vain.
    Choice mute;       ///< It took the connection and said nothing.
    int answers = 0;
};

/// By origin, then by address.
std::map<QString, std::map<QString, Address>> addressesOf(const Observations &seen)
{
    std::map<QString, std::map<QString, Address>> origins;
    for (const Observation *each :
         seen.open([](const Observation &one) { return one.attempt->connection.has_value(); })) {
        const ConnectionRecord &connection = seen.connectionOf(*each);
        if (connection.proxy || connection.id == 0)
            continue;
        auto &addresses = origins[connection.origin];
        // A refusal costs nothing, and is what "localhost" usually gets from one family.
        for (const Dial &dial : each->attempt->dials) {
            if (!dial.connected && dial.end - dial.start > 200ms && dial.address != connection.peer &&
                dial.start < connection.opened - 200ms)
                addresses[dial.address].unanswered.push_back(each);
        }
        if (each->attempt->status)
            ++addresses[connection.peer].answers;
        else if (each->attempt->failed() && each->attempt->error->kind != ErrorKind::Local)
            addresses[connection.peer].mute.push_back(each);
    }
    return origins;
}

} // namespace

void findDeadAddress(Observations &seen, Findings &findings)
{
    for (const auto &[origin, addresses] : addressesOf(seen)) {
        const auto &[best, alive] =
            *std::ranges::max_element(addresses, {}, [](const auto &entry) { return entry.second.answers; });
        for (const auto &[name, address] : addresses) {
            const bool connects = address.mute.size() >= address.unanswered.size();
            const Choice &evidence = connects ? address.mute : address.unanswered;
            // Where the other address fails as well, this one may only have had bad luck.
            const Share elsewhere{std::ssize(alive.mute), std::ssize(alive.mute) + alive.answers};
            const double chance = chanceOfExcess({std::ssize(evidence), std::ssize(evidence)}, elsewhere);
            if (alive.answers == 0 || address.answers > 0 || evidence.empty() || (elsewhere.part > 0 && chance > 0.01))
                continue;
            Finding &finding = findings.emplace_back(seen.explain(FindingCode::DeadAddress, evidence));
            finding.claim =
                (connects ? Tr::tr("One of the host's addresses, %1, accepts connections and never answers.")
                          : Tr::tr("One of the host's addresses, %1, does not connect."))
                    .arg(name);
            finding.grounds = Tr::tr("It failed all %1 tries, while %2 answered %3.")
                                  .arg(QString::number(weightOf(evidence)), best, QString::number(alive.answers));
            if (evidence.size() < 3)
                finding.doubt(Tr::tr("So few could be chance."));
            finding.nextStep = Tr::tr("Take that address out of DNS, or mend the machine behind it.");
            const QUrl url(origin);
            const QString pinned = QString("%1:%2:%3").arg(url.host(), best.section(':', -1), best.section(':', 0, -2));
            finding.cure = {Tr::tr("Use only %1").arg(best.section(':', 0, -2)), {"network.resolve=" + pinned}};
        }
    }
}

} // namespace stallscope
