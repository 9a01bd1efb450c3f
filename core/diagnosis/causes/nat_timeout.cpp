#include "cause_list.h"

namespace stallscope {

Cause causes::natTimeout()
{
    const auto predict = [](const Signs &seen) -> Predictions {
        return {needs(seen.timedOut()),
                needs(no(seen.pingsGoOn())),
                needs(no(seen.peerSilent())),
                needs(seen.curedBy(Change::Keepalive)),
                hint(seen.hitsEveryCall()),
                against(seen.afterIdle()),
                against(seen.gapInReply()),
                against(seen.inOutage()),
                proof(both(no(seen.pattern(Column::Idle)), seen.curedBy(Change::Keepalive))),
                proof(both(seen.onNewConnections(), seen.curedBy(Change::Keepalive)))};
    };
    return {
        .place = Place::Network,
        .frequency = Frequency::Occasional,
        .title = Tr::tr(
            "A NAT or firewall forgets the connection while the server is still working, so the reply never arrives."),
        .command = "curl --no-keepalive URL; curl --keepalive-time 1 URL",
        .check = Tr::tr("The request without keepalive hangs, and the one with keepalive gets its answer."),
        .fix = Tr::tr("On the client: turn on TCP keepalive, with an interval below the NAT's idle timeout. Or raise "
                      "that timeout."),
        .source = "https://github.com/aws/aws-sdk-js-v3/issues/3624",
        .symptoms = {stallIn(Phase::Headers), stallIn(Phase::Body), {SymptomKind::StreamStall}},
        .predict = predict};
}

} // namespace stallscope
