#include "cause_list.h"

namespace stallscope {

Cause causes::aaaaDropped()
{
    const auto predict = [](const Signs &seen) -> Predictions {
        return {needs(seen.hitsEveryCall()),
                needs(seen.afterAWait()),
                hint(seen.constantTime()),
                expects(seen.curedBy(Change::NoLookup)),
                needs(seen.curedBy(Change::Ipv4Lookup)),
                against(seen.curedBy(Change::NoSearchDomains)),
                proof(both(seen.curedBy(Change::Ipv4Lookup), no(seen.curedBy(Change::NoSearchDomains))))};
    };
    return {.place = Place::Dns,
            .frequency = Frequency::Occasional,
            .title = Tr::tr("The name server never answers the IPv6 (AAAA) query, and the resolver waits for it."),
            .command = "dig +tries=1 A HOST; dig +tries=1 AAAA HOST",
            .check = Tr::tr("The A query is answered at once, and the AAAA query times out."),
            .fix = Tr::tr(
                "Have the name server or firewall answer AAAA queries. Until then, have the client ask for IPv4 only."),
            .source = "https://github.com/systemd/systemd/issues/25944",
            .symptoms = {stallIn(Phase::Dns)},
            .predict = predict};
}

} // namespace stallscope
