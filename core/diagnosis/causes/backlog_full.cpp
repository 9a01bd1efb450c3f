#include "cause_list.h"

namespace stallscope {

Cause causes::backlogFull()
{
    const auto predict = [](const Signs &seen) -> Predictions {
        return {needs(seen.onNewConnections()),
                needs(either(seen.lostPackets(), seen.takesSynRetransmit())),
                expects(seen.underLoad()),
                needs(no(seen.curedBy(Change::NewConnections))),
                hint(seen.takesSynRetransmit()),
                expects(seen.listenQueueOverflowed()),
                against(seen.hitsEveryCall()),
                against(seen.hungSilently()),
                proof(both(no(seen.timedOut()), seen.listenQueueOverflowed()))};
    };
    return {
        .place = Place::Server,
        .frequency = Frequency::Common,
        .title = Tr::tr(
            "The server's listen queue overflows in bursts, so its kernel drops new connections until they try again."),
        .command = "ss -ltn sport = :PORT; nstat -az TcpExtListenOverflows",
        .check =
            Tr::tr("Run this on the server. Send-Q is the size of the queue, and the counter rises with each burst."),
        .fix = Tr::tr("On the server: raise the listen backlog and net.core.somaxconn, and accept connections faster. "
                      "On the client: reuse connections."),
        .source = "https://github.com/agentmail-to/agentmail-mcp/pull/46",
        .symptoms = {stallIn(Phase::Connect),
                     stallIn(Phase::Headers),
                     stallIn(Phase::Tls),
                     {SymptomKind::RetransmitDelay}},
        .predict = predict};
}

} // namespace stallscope
