#pragma once

#include "core/diagnosis/symptoms.h"

namespace stallscope {

/// How much it says about the cause that a sign holds: the rarer the sign, the more.
enum class Strength { None = 0, Slight = 1, Fair = 2, Strong = 4 };

/// A statement about a symptom, and whether it is true.
struct Sign {
    std::optional<bool> holds; ///< Absent if the evidence does not tell.
    QString text;              ///< What was seen, whichever way it went.
    int points = 0;
    bool isFirm = true; ///< Neither a few attempts nor one trial stand behind it.
    /// Trials that would tell, and whether the change must then help for the sign to hold.
    std::vector<std::pair<Change, bool>> trials;
    bool isFromTrial = false;
};

Sign no(Sign sign);
Sign both(const Sign &one, const Sign &other);
Sign either(const Sign &one, const Sign &other);

/// All that a cause may ask about a symptom. Unless it says otherwise, a sign holds if it is true of most of the
/// attempts.
class Signs {
public:
    Signs(const Symptom &symptom, std::span<const Symptom> all);

    // Which attempts it hits.
    Sign pattern(Column column) const;
    Sign keepsToBackends() const;
    Sign keepsToAddress() const;
    /// In a log, where they are too few for a pattern.
    Sign fewShareOneBackend() const;
    Sign keepsTo(Factor::Kind kind) const;
    Sign hitsEveryCall() const;
    Sign hitsSomeCalls() const;
    Sign isRare() const;
    /// Every second, third or up to eighth request, as when a balancer takes its backends in turn.
    Sign takesTurns() const;
    Sign missesCache() const;
    Sign afterIdle() const;
    Sign onNewConnections() const;
    /// And no attempt to open a connection went wrong.
    Sign onOldConnectionsOnly() const;
    Sign underLoad() const;
    Sign largeRequest(qint64 bytes) const;
    Sign writes() const;
    Sign overHttp2() const;
    Sign overIpv6() const;
    Sign paddedHello() const;
    Sign poolIsLimited() const;
    Sign viaProxyOfEnvironment() const;

    // When, and for how long.
    Sign atOnce() const;
    /// A proxy's log says so. With no log it does not hold.
    Sign logSays(LoggedFault fault) const;
    Sign logNamesBackends() const;
    Sign timedOut() const;
    Sign constantTime() const;
    Sign similarLongTime() const;
    /// Constant, and a value that a person would put in a setting.
    Sign roundTime() const;
    Sign takesSynRetransmit() const;
    Sign takesRetransmit() const;
    Sign releasedTogether() const;
    Sign climbs() const;
    Sign wasRefused() const;
    Sign hasDeadAddress() const;
    /// The time goes to a body that keeps arriving.
    Sign timeGoesToBody() const;
    Sign hungSilently() const;
    Sign afterAWait() const;
    Sign cutsIntoUsualLatency() const;
    /// The good attempts are far quicker than the limit that ends the bad ones.
    Sign farBeyondUsualLatency() const;
    Sign losesTimeIn(Phase phase) const;
    Sign notWholeSeconds() const;
    Sign roundTripGrew() const;
    Sign inOutage() const;
    Sign fromTheStart() const;
    Sign toTheEnd() const;
    Sign periodic() const;
    Sign inEpisodes() const;
    Sign atRandom() const;
    Sign othersAnswered() const;
    Sign busyWorkers() const;
    Sign idleWhileRequestsWait() const;
    Sign alongside(SymptomKind kind) const;

    // What the kernel saw.
    Sign lostPackets() const;
    Sign gapInReply() const;
    Sign peerSilent() const;
    Sign windowClosed() const;
    Sign pathAnswersProbes() const;
    Sign answersPing() const;
    Sign listenQueueOverflowed() const;
    Sign notAccepted() const;
    Sign processStopped() const;
    Sign serverOutOfDescriptors() const;
    Sign listensElsewhere() const;

    // What the server said. Patterns are regular expressions, in any case.
    /// In its `Server`, `Via`, `X-Powered-By` or `Keep-Alive`, or as the name of its process.
    Sign serverIs(const QString &pattern) const;
    Sign behindProxy() const;
    Sign hasHeader(const QByteArray &name) const;
    Sign bodySays(const QString &pattern) const;
    Sign statusIs(int status) const;
    Sign serverTimingNames(const QString &pattern) const;
    Sign compressed() const;
    Sign eventStream() const;
    Sign pingsGoOn() const;
    Sign cutAfterSilence() const;
    Sign replyBegan() const;
    Sign certificateRefused() const;
    Sign errorSays(const QString &words) const;
    /// A rule read the symptom off the trace, and had no doubt.
    Sign seenDirectly() const;

    Sign curedBy(Change change) const;
    Sign recursInTrials() const;
    Sign hitsEveryNewConnection() const;

private:
    bool most(const std::function<bool(const AttemptRow &)> &holds) const;
    /// Unknown if the kernel told nothing about any.
    Sign ofTcp(const std::function<bool(const TcpState &)> &holds, Strength strength, const QString &yes,
               const QString &no) const;
    const LocalServer *localServer(const std::function<bool(const LocalServer &)> &wanted) const;
    Sign ofProbes(std::optional<bool> TrialRecord::*answer, const QString &yes, const QString &no) const;
    const TrialRecord *trialOf(Change change) const;

    const Symptom &m_symptom;
    std::span<const Symptom> m_all;
    Rows m_some;    ///< Enough of its rows to judge by.
    Rows m_replies; ///< Some of the run's attempts that have a response, its own first.
};

Sign signOf(std::optional<bool> holds, Strength strength, const QString &yes, const QString &no = {});

} // namespace stallscope
