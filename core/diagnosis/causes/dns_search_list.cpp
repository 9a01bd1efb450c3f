#include "cause_list.h"

namespace stallscope {

Cause causes::dnsSearchList()
{
    const auto predict = [](const Signs &seen) -> Predictions {
        return {needs(seen.hitsEveryCall()),
                needs(seen.afterAWait()),
                expects(seen.curedBy(Change::NoLookup)),
                hint(seen.constantTime()),
                hint(seen.notWholeSeconds()),
                needs(seen.curedBy(Change::NoSearchDomains)),
                proof(seen.curedBy(Change::NoSearchDomains))};
    };
    return {.place = Place::Dns,
            .frequency = Frequency::Occasional,
            .title = Tr::tr("The resolver first tries the name under each search domain, and those look-ups are slow."),
            .command = "time getent ahosts HOST; time getent ahosts HOST.",
            .check = Tr::tr("The second look-up, with a dot at the end of the name, is fast."),
            .fix =
                Tr::tr("End the host name with a dot, or lower ndots in /etc/resolv.conf, which Kubernetes sets to 5."),
            .source = "https://github.com/kubernetes/kubernetes/issues/14394",
            .symptoms = {stallIn(Phase::Dns)},
            .predict = predict};
}

} // namespace stallscope
