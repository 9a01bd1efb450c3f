#include "cause_list.h"

namespace stallscope {

Cause causes::unwantedProxy()
{
    const auto predict = [](const Signs &seen) -> Predictions {
        return {needs(seen.viaProxyOfEnvironment()), expects(seen.hitsEveryCall()),
                hint(seen.serverIs("tinyproxy|squid|privoxy|zscaler"))};
    };
    return {.place = Place::Client,
            .frequency = Frequency::Occasional,
            .title = Tr::tr("The proxy variables send the request to a forward proxy that cannot reach this server."),
            .command = "env | grep -i _proxy; curl -sI --noproxy '*' http://HOST:PORT/",
            .check = Tr::tr("The host is missing from no_proxy, and it answers when the proxy is left out."),
            .fix = Tr::tr("Add the host to no_proxy, or let the proxy reach it."),
            .source = "https://github.com/httpie/cli/issues/473",
            .symptoms = {errorStatus(403),
                         errorStatus(500),
                         errorStatus(502),
                         errorStatus(503),
                         errorStatus(504),
                         {SymptomKind::OtherError},
                         stallIn(Phase::Proxy),
                         stallIn(Phase::Headers)},
            .predict = predict};
}

} // namespace stallscope
