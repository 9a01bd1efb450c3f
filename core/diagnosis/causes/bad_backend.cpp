#include "cause_list.h"

namespace stallscope {

Cause causes::badBackend()
{
    const auto predict = [](const Signs &seen) -> Predictions {
        return {needs(either(seen.hitsSomeCalls(), seen.keepsToAddress())),
                needs(either(no(seen.logNamesBackends()), seen.keepsToAddress())),
                hint(seen.keepsToBackends()),
                hint(seen.takesTurns()),
                hint(seen.fewShareOneBackend()),
                hint(seen.behindProxy()),
                against(seen.afterIdle()),
                against(seen.inOutage()),
                against(seen.peerSilent()),
                against(seen.pattern(Column::Rate)),
                against(seen.pattern(Column::InFlight))};
    };
    return {.place = Place::Proxy,
            .frequency = Frequency::Common,
            .title = Tr::tr("One backend behind the balancer is broken or slow, and still gets its share of requests."),
            .check = Tr::tr("Send the request straight to each backend. To see which one answers, have the balancer "
                            "name it in a header. In nginx: add_header "
                            "X-Upstream $upstream_addr always;"),
            .fix = Tr::tr(
                "Take that backend out of rotation, and give the balancer a health check that would have noticed."),
            .source = "https://status.uploadcare.com/incidents/5ydjqvqr5gxx",
            .symptoms = {stallIn(Phase::Headers),
                         stallIn(Phase::Body),
                         stallIn(Phase::Tls),
                         {SymptomKind::Closed},
                         {SymptomKind::Truncated},
                         errorStatus(500),
                         errorStatus(502),
                         errorStatus(503),
                         errorStatus(504),
                         errorStatus(404),
                         errorStatus(401),
                         errorStatus(403)},
            .predict = predict};
}

} // namespace stallscope
