#include "core/diagnosis/rules/rules.h"

#include "core/diagnosis/symptom_findings.h"

namespace stallscope {
namespace {

QString whereToLook(Phase phase)
{
    switch (phase) {
    case Phase::PoolWait:
        return Tr::tr("Nothing was sent. Look at the calls that held the connections.");
    case Phase::Dns:
        return Tr::tr("Nothing was sent. Check the resolver, or try the address directly with network.resolve.");
    case Phase::Connect:
        return Tr::tr("Nothing was sent. Suspect a firewall that drops packets, a dead address or a full backlog.");
    case Phase::Proxy:
        return Tr::tr(
            "Nothing was sent. The proxy accepted the connection, so suspect the path from the proxy to the server.");
    case Phase::Tls:
        return Tr::tr("Nothing was sent. TCP works, so suspect a load balancer with no backend, or the path's MTU.");
    case Phase::Send:
        return Tr::tr("The request did not get out in time. Suspect a server or proxy that has stopped reading.");
    case Phase::Headers:
        return Tr::tr("The request was sent. Search the server's logs for its request id.");
    case Phase::Body:
        break;
    }
    return Tr::tr("The response began and did not finish. Suspect whatever produces the body, or a proxy in between.");
}

/// What the attempt shows beyond its phase takes the claim's place.
void addClues(Finding &finding, const Attempt &attempt, const Scenario &scenario)
{
    const auto lead = [&](const QString &claim, const QString &nextStep) {
        finding.grounds = (std::exchange(finding.claim, claim) + ' ' + finding.grounds).trimmed();
        finding.nextStep = nextStep;
        finding.cure.reset();
    };
    const QByteArray coding = responseHeader(attempt, "content-encoding");
    const auto &interim = attempt.interimStatuses;
    if (attempt.error->windowShut) {
        lead(Tr::tr("The server's HTTP/2 flow-control window never opened, so the body could not be sent."),
             Tr::tr("Its handler is not reading the body, or its HTTP/2 is at fault; try pool.http2=off."));
    } else if (attempt.error->phase == Phase::Send && attempt.tcp && attempt.tcp->sendWindow == 0) {
        lead(Tr::tr("The server has stopped reading the request: its TCP window is closed."), finding.nextStep);
    } else if (attempt.error->phase == Phase::Send && !attempt.error->limit && attempt.tcp &&
               attempt.tcp->unacked == 0) {
        lead(Tr::tr("The client stopped in the middle of its request, although the server was taking all that came."),
             Tr::tr("Look at what produces the request's body."));
    } else if (!attempt.response && !interim.empty() && interim.back() != 100) {
        lead(Tr::tr("The server sent only interim responses (%1), and never a final one.").arg(interim.back()),
             Tr::tr("It has the request, and says that it is still working. Look at what that work waits for."));
    } else if (!coding.isEmpty() && coding != "identity" && !attempt.response->promisedSize &&
               (attempt.events() || attempt.response->size == 0)) {
        lead(Tr::tr("Compression (%1) is holding the stream back.").arg(QString(coding.left(20))),
             Tr::tr("The compressor waits for more before it sends anything. Ask for no compression, or have the "
                    "server flush."));
        finding.doubt(Tr::tr("The stream may also have nothing to say."));
        if (scenario.http.compression)
            finding.cure = {Tr::tr("Ask for no compression"), {"request.compression=false"}};
    } else if (attempt.tcp && attempt.tcp->peerAlive == true && attempt.tcp->unacked == 0 &&
               attempt.error->phase >= Phase::Headers) {
        finding.grounds =
            (finding.grounds + ' ' +
             Tr::tr("The peer's machine acknowledged the request, and was still answering at the TCP level."))
                .trimmed();
    }
}

} // namespace

void findHangs(const AttemptTable &seen, Findings &findings)
{
    const auto accountedFor = attemptsAccountedFor(findings);
    const Scenario &scenario = seen.trace().scenario;
    const auto isNoHang = [&](const AttemptRow &each) {
        // A watched program that gives up on a fault of ours does as it should.
        if (each.staged && each.attempt->error->clientLeft && blameOnFault(*each.attempt) != Blame::None)
            return true;
        return each.explained && std::ranges::any_of(findings, [&](const Finding &finding) {
                   return (finding.code == FindingCode::BadFraming || finding.code == FindingCode::StreamStall ||
                           finding.code == FindingCode::Leak) &&
                          std::ranges::count(finding.evidence, each.ref) > 0;
               });
    };
    const auto stalled = [&](const AttemptRow &each) {
        const auto &error = each.attempt->error;
        const bool gaveUp = wasGivenUp(each) && !each.slow;
        return (each.hung || gaveUp || (each.staged && error && error->limit)) && !isNoHang(each);
    };
    std::map<std::tuple<std::optional<Limit>, Phase, QString, Blame>, Rows> kinds;
    for (const AttemptRow *each : seen.where(stalled))
        kinds[{each->attempt->error->limit, each->attempt->error->phase, each->attempt->injected,
               blameOnFault(*each->attempt)}]
            .push_back(each);

    for (const auto &[kind, hung] : kinds) {
        const auto &[limit, phase, injected, blame] = kind;
        const Attempt &first = *hung.front()->attempt;
        Finding finding{.code = FindingCode::Hang, .nextStep = whereToLook(phase), .evidence = refsOf(hung)};
        finding.claim =
            limit
                ? Tr::tr("%n attempt(s) hung in the %1 phase until the %2 limit of %3 fired.", nullptr, weightOf(hung))
                      .arg(nameOf(phase), nameOf(*limit), formatDuration(scenario.timeouts[*limit].value_or(0s)))
                : Tr::tr("%n attempt(s) hung in the %1 phase, and were given up after %2.", nullptr, weightOf(hung))
                      .arg(nameOf(phase), formatDuration(*first.end - first.start));
        if (first.response)
            finding.grounds = Tr::tr("By then, the first of them had received %1 of its response body.")
                                  .arg(formatSize(first.response->wireSize));
        if (blame != Blame::None) {
            finding.nextStep =
                (blame == Blame::Perhaps
                     ? Tr::tr("An injected fault (%1) slowed them; run without it to see the server's share.")
                     : Tr::tr("These had an injected fault (%1), so do not blame the server."))
                    .arg(injected);
        } else if (hung.front()->explained || accountedFor.contains(hung.front()->ref)) {
            finding.nextStep = Tr::tr("The finding above says what they have in common.");
        } else {
            finding.cure = seen.shorterWait(hung);
            addClues(finding, first, scenario);
        }
        findings.push_back(finding);
    }
}

} // namespace stallscope
