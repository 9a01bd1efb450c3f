#include "cause_list.h"

namespace stallscope {

Cause causes::restart()
{
    const auto predict = [](const Signs &seen) -> Predictions {
        return {needs(either(seen.wasRefused(), seen.alongside(SymptomKind::Refused))),
                needs(seen.hitsSomeCalls()),
                expects(seen.inOutage()),
                hint(seen.inEpisodes()),
                against(seen.toTheEnd()),
                against(seen.keepsTo(Factor::Kind::Address))};
    };
    return {.place = Place::Server,
            .frequency = Frequency::Common,
            .title = Tr::tr(
                "The server restarts, after a deployment or a crash, and for a moment nothing listens on its port."),
            .check = Tr::tr("Compare the times of the failures with its deployments and restarts."),
            .fix = Tr::tr("Start the new process before the old one stops, and let the old one finish its requests. On "
                          "the client: retry refused connections, with backoff."),
            .source = "https://github.com/data-fair/data-fair/pull/473",
            .symptoms = {{SymptomKind::Refused}, {SymptomKind::Closed}},
            .predict = predict};
}

} // namespace stallscope
