#include "core/diagnosis/rules/rules.h"

namespace stallscope {

std::optional<Finding> networkLossIn(const Symptom &symptom)
{
    const Rows &stalled = symptom.rows;
    Rows lost;
    int retransmits = 0;
    for (const AttemptRow *each : stalled) {
        // A peer that is not reading closes its window, and the kernel's probes of that look much the same.
        const auto &tcp = each->attempt->tcp;
        if (!tcp || (tcp->stage == TcpStage::Established && tcp->sendWindow == 0 && tcp->peerAlive != false))
            continue;
        if (tcp->peerAlive == false ||
            (tcp->retransmits + tcp->outOfOrder > 0 && (each->succeeded() || tcp->unacked + tcp->outOfOrder > 0))) {
            lost.push_back(each);
            retransmits += tcp->retransmits;
        }
    }
    if (lost.empty() || (2 * lost.size() < stalled.size() && std::ranges::none_of(lost, &AttemptRow::hung)))
        return std::nullopt;

    const AttemptRow &worst = **std::ranges::max_element(
        lost, {}, [](const AttemptRow *each) { return std::pair(each->attempt->bytesSent > 0, each->hung); });
    const TcpState &tcp = *worst.attempt->tcp;
    const bool slowToConnect = worst.attempt->timeIn(Phase::Connect) > 900ms || tcp.stage == TcpStage::SynSent;
    Finding finding{.code = FindingCode::NetworkLoss, .evidence = refsOf(lost)};
    finding.nextStep = Tr::tr("Look at the path and its firewalls, not at the server's logs.");
    finding.grounds =
        Tr::tr("The kernel retransmitted %1 TCP segments, in %n attempt(s).", nullptr, weightOf(lost)).arg(retransmits);
    if (slowToConnect && worst.latency < 200ms) {
        finding.claim = Tr::tr("Packets that open a connection go unanswered.");
        finding.doubt(Tr::tr("A firewall that drops them and a server whose backlog is full look the same."));
        finding.nextStep = Tr::tr("Check the firewall, and the server's listen queue.");
    } else if (tcp.unacked == 0 && tcp.peerAlive == false) {
        finding.claim = Tr::tr("The path died after the request had been acknowledged.");
        finding.grounds = Tr::tr("Keepalive probes went unanswered, in %n attempt(s).", nullptr, weightOf(lost));
        finding.alternatives = Tr::tr("The peer's machine may be down, rather than the network.");
    } else {
        finding.claim = Tr::tr("Packets are being lost on the way.");
        if (retransmits == 0)
            finding.grounds =
                Tr::tr("Segments arrived while an earlier one was missing, in %n attempt(s).", nullptr, weightOf(lost));
        else if (worst.hung)
            finding.alternatives = Tr::tr("A missing acknowledgement does not prove that the request was missed.");
        if (worst.hung && worst.attempt->request.size > 1500 && tcp.stage == TcpStage::Established)
            finding.nextStep = Tr::tr("Try a small request: if only large ones are lost, suspect the path's MTU.");
    }
    return finding;
}

} // namespace stallscope
