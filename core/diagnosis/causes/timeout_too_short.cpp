#include "cause_list.h"

namespace stallscope {

Cause causes::timeoutTooShort()
{
    const auto predict = [](const Signs &seen) -> Predictions {
        return {needs(seen.timedOut()),
                needs(either(seen.hitsEveryCall(), seen.cutsIntoUsualLatency())),
                needs(no(seen.peerSilent())),
                needs(no(seen.gapInReply())),
                needs(seen.curedBy(Change::LongerWait)),
                against(seen.notAccepted())};
    };
    return {.place = Place::Client,
            .frequency = Frequency::Common,
            .title = Tr::tr("The server usually takes longer to answer than the client's timeout allows."),
            .command = "curl -s -o /dev/null -w '%{time_starttransfer}\\n' URL",
            .check = Tr::tr("With no timeout the answer does come, and takes about the same time on each try."),
            .fix = Tr::tr("On the client: raise the timeout above the server's usual time. Or make the work faster, or "
                          "asynchronous."),
            .source = "https://github.com/upstash/qstash-py/pull/20",
            .symptoms = {stallIn(Phase::Headers)},
            .predict = predict};
}

} // namespace stallscope
