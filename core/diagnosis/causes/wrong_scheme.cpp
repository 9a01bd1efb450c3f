#include "cause_list.h"

namespace stallscope {

Cause causes::wrongScheme()
{
    const auto predict = [](const Signs &seen) -> Predictions {
        // That the answer was no TLS does not show why, so nothing proves this cause.
        return {needs(seen.errorSays(Tr::tr("The server did not answer in TLS; the port may speak plain HTTP")))};
    };
    return {.place = Place::Tls,
            .frequency = Frequency::Occasional,
            .title = Tr::tr("The client speaks TLS to a port that speaks plain HTTP."),
            .command = "curl -sI http://HOST:PORT/",
            .check = Tr::tr("It gets a normal answer. If it gets a 400, a balancer may send a PROXY protocol header "
                            "that the server does not expect."),
            .fix = Tr::tr("Use http:// for that port, or turn TLS on in the server."),
            .source = "https://github.com/encode/httpx/issues/951",
            .symptoms = {{SymptomKind::TlsError}},
            .predict = predict};
}

} // namespace stallscope
