#include "cause_list.h"

namespace stallscope {

Cause causes::deadIpv6()
{
    const auto predict = [](const Signs &seen) -> Predictions {
        return {needs(seen.overIpv6()), hint(seen.hasDeadAddress()), proof(seen.curedBy(Change::OtherAddress))};
    };
    return {.place = Place::Network,
            .frequency = Frequency::Common,
            .title = Tr::tr("The host has an IPv6 address that cannot be reached, and the client tries that first."),
            .command = "curl -6 -m 5 URL; curl -4 -m 5 URL",
            .check = Tr::tr("The IPv6 request (-6) times out, and the IPv4 request (-4) works."),
            .fix = Tr::tr("Repair the IPv6 route or firewall, or remove the AAAA record. On the client: turn on Happy "
                          "Eyeballs, or prefer IPv4."),
            .source = "https://github.com/madarasz/always-be-running/issues/177",
            .symptoms = {{SymptomKind::DeadAddress}, stallIn(Phase::Connect), {SymptomKind::Unreachable}},
            .predict = predict};
}

} // namespace stallscope
