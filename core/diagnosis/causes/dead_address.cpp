#include "cause_list.h"

namespace stallscope {

Cause causes::deadAddress()
{
    const auto predict = [](const Signs &seen) -> Predictions {
        return {needs(either(seen.hasDeadAddress(), both(seen.keepsToAddress(), seen.timedOut()))),
                needs(no(seen.overIpv6())), proof(both(seen.timedOut(), seen.curedBy(Change::OtherAddress))),
                proof(both(seen.hasDeadAddress(), seen.curedBy(Change::OtherAddress)))};
    };
    return {.place = Place::Dns,
            .frequency = Frequency::Common,
            .title = Tr::tr("DNS lists several addresses for the host, and one of them is dead."),
            .command = "getent ahosts HOST",
            .check = Tr::tr("Try each address with curl --resolve. One of them does not answer."),
            .fix = Tr::tr("Take that address out of DNS, or repair the machine behind it."),
            .source = "https://github.com/apache/trafficserver/issues/3742",
            .symptoms = {{SymptomKind::DeadAddress},
                         stallIn(Phase::Connect),
                         stallIn(Phase::Tls),
                         stallIn(Phase::Headers),
                         {SymptomKind::Refused},
                         {SymptomKind::Unreachable}},
            .predict = predict};
}

} // namespace stallscope
