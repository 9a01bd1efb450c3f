#include "cause_list.h"

namespace stallscope {

Cause causes::proxyTimeout()
{
    const auto predict = [](const Signs &seen) -> Predictions {
        return {needs(either(seen.cutAfterSilence(), no(seen.atOnce()))),
                needs(either(seen.cutAfterSilence(), seen.constantTime())),
                hint(seen.roundTime()),
                hint(both(seen.logSays(LoggedFault::NoReply), no(seen.keepsToAddress()))),
                needs(no(seen.logSays(LoggedFault::NoConnection))),
                needs(no(seen.logSays(LoggedFault::Queue))),
                hint(seen.statusIs(504)),
                hint(seen.cutsIntoUsualLatency()),
                against(seen.farBeyondUsualLatency()),
                hint(seen.behindProxy()),
                against(seen.statusIs(502)),
                against(seen.statusIs(503)),
                against(seen.keepsToBackends()),
                against(seen.fewShareOneBackend()),
                against(seen.serverIs("gunicorn|uwsgi"))};
    };
    return {.place = Place::Proxy,
            .frequency = Frequency::Common,
            .title = Tr::tr("A proxy or balancer has a timeout that is shorter than its backend's slowest answers."),
            .check = Tr::tr("Look for that time in the proxy's settings: proxy_read_timeout in nginx, timeout server "
                            "in HAProxy, the idle timeout of a cloud balancer."),
            .fix = Tr::tr("Make the slow requests faster or asynchronous, or raise the proxy's timeout. A longer "
                          "timeout on the client cannot help."),
            .source = "https://github.com/adobe-apiplatform/apigateway/issues/49",
            .symptoms = {errorStatus(504),
                         errorStatus(502),
                         errorStatus(503),
                         errorStatus(408),
                         errorStatus(524),
                         {SymptomKind::Closed},
                         {SymptomKind::Truncated}},
            .predict = predict};
}

} // namespace stallscope
