#include "cause_list.h"

namespace stallscope {

Cause causes::deadResolver()
{
    const auto predict = [](const Signs &seen) -> Predictions {
        return {expects(seen.hitsEveryCall()),
                needs(seen.afterAWait()),
                hint(seen.constantTime()),
                against(seen.notWholeSeconds()),
                expects(seen.curedBy(Change::NoLookup)),
                needs(no(seen.curedBy(Change::Ipv4Lookup))),
                needs(no(seen.curedBy(Change::NoSearchDomains)))};
    };
    return {
        .place = Place::Dns,
        .frequency = Frequency::Common,
        .title = Tr::tr("A name server in /etc/resolv.conf does not answer, so each look-up waits for its timeout."),
        .command = "for s in $(awk '/^nameserver/ {print $2}' /etc/resolv.conf); do dig +tries=1 @$s HOST; done",
        .check = Tr::tr("One of the servers times out."),
        .fix = Tr::tr(
            "On the client's machine: remove or repair that name server, and any search domain that it alone serves."),
        .source = "https://github.com/Zakkaus/gentoo-install/pull/501",
        .symptoms = {stallIn(Phase::Dns), {SymptomKind::DnsError}},
        .predict = predict};
}

} // namespace stallscope
