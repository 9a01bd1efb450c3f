#include "cause_list.h"

namespace stallscope {

Cause causes::proxyQueue()
{
    const auto predict = [](const Signs &seen) -> Predictions {
        return {needs(either(seen.constantTime(), seen.alongside(SymptomKind::ErrorStatus))),
                expects(either(seen.statusIs(503), seen.busyWorkers())),
                expects(seen.underLoad()),
                hint(seen.bodySays("No server is available")),
                hint(seen.roundTime()),
                hint(seen.logSays(LoggedFault::Queue)),
                needs(no(seen.logSays(LoggedFault::NoConnection)))};
    };
    return {.place = Place::Proxy,
            .frequency = Frequency::Occasional,
            .title = Tr::tr("The balancer's queue for its backends is full, or requests wait in it for too long."),
            .check = Tr::tr("HAProxy logs such requests with the termination state sQ. Envoy sets the flag UO."),
            .fix =
                Tr::tr("Add backends or make them faster. If they have room, raise the balancer's maxconn for each."),
            .source = "https://github.com/haproxy/haproxy/issues/2221",
            .symptoms = {errorStatus(503), errorStatus(504), {SymptomKind::Queue}, {SymptomKind::Climb}},
            .predict = predict};
}

} // namespace stallscope
