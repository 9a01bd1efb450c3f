#include "core/diagnosis/signs.h"

#include "core/base/tr.h"
#include "core/diagnosis/symptom_findings.h"
#include "core/policy/classify.h"

namespace stallscope {

// The signs that come from the attempts' circumstances.

Sign signOf(std::optional<bool> holds, Strength strength, const QString &yes, const QString &no)
{
    return {holds, !holds ? QString() : *holds ? yes : no, static_cast<int>(strength)};
}

Sign no(Sign sign)
{
    if (sign.holds)
        sign.holds = !*sign.holds;
    // That something is not so is what most causes expect, unless it took a trial to learn it.
    sign.points = static_cast<int>(sign.isFromTrial ? Strength::Slight : Strength::None);
    for (auto &[change, helps] : sign.trials)
        helps = !helps;
    return sign;
}

Sign both(const Sign &one, const Sign &other)
{
    if (one.holds == false || other.holds == false)
        return one.holds == false ? one : other;
    Sign joint{one.holds && other.holds ? std::optional(true) : std::nullopt,
               (one.text + ' ' + other.text).trimmed(),
               std::max(one.points, other.points),
               one.isFirm && other.isFirm,
               one.trials,
               one.isFromTrial || other.isFromTrial};
    joint.trials.insert(joint.trials.end(), other.trials.begin(), other.trials.end());
    return joint;
}

Sign either(const Sign &one, const Sign &other)
{
    if (one.holds == true || other.holds == true)
        return one.holds == true ? one : other;
    return one.holds && !other.holds ? other : one;
}

Signs::Signs(const Symptom &symptom, std::span<const Symptom> all)
    : m_symptom(symptom), m_all(all), m_some(evenSampleOf(symptom.rows, 200))
{
    const auto hasResponse = [](const AttemptRow &row) { return row.attempt->response.has_value(); };
    m_replies = evenSampleOf(filtered(m_some, hasResponse), 10);
    std::ranges::copy(evenSampleOf(symptom.table->where(hasResponse), 10), std::back_inserter(m_replies));
}

bool Signs::most(const std::function<bool(const AttemptRow &)> &holds) const
{
    return shareOf(m_some, holds) >= 0.7;
}

Sign Signs::pattern(Column column) const
{
    if (isConnectionTime(column) && m_symptom.occursOnImmediateReuse())
        return signOf(false, Strength::Fair, {},
                      Tr::tr("In a trial it also hit connections that were reused at once."));
    if (const Pattern *found = m_symptom.pattern(column)) {
        Sign sign = signOf(true, found->isSignificant() ? Strength::Strong : Strength::Fair,
                           patternClaim(*found, m_symptom) + ' ' + patternGrounds(*found));
        sign.isFirm = found->isCertain();
        return sign;
    }
    if (m_symptom.trace().isFrom(EvidenceKind::Log) && column != Column::Factor && column != Column::Cadence &&
        column != Column::Rate && (column != Column::InFlight || !m_symptom.trace().showsOverlap()))
        return {};
    constexpr std::size_t fewestToTell = 6;
    if (std::min(m_symptom.rows.size(), m_symptom.good.size()) < fewestToTell &&
        (m_symptom.patterns.empty() || !m_symptom.patterns.front().isCertain()))
        return {};
    return signOf(false, Strength::Fair, {},
                  Tr::tr("The bad attempts do not differ from the good ones in %1.").arg(columnName(column)));
}

Sign Signs::keepsTo(Factor::Kind kind) const
{
    const Pattern *found = m_symptom.pattern(Column::Factor);
    return !found || found->factor.kind == kind ? pattern(Column::Factor)
                                                : signOf(false, Strength::Fair, {}, patternClaim(*found, m_symptom));
}

Sign Signs::keepsToAddress() const
{
    const auto wasPinned = [](const TrialRecord &trial) {
        return trial.change == Change::OtherAddress && trial.result == TrialResult::Reproduced;
    };
    if (const Sign trial = curedBy(Change::OtherAddress); trial.holds)
        return trial;
    if (std::ranges::any_of(m_symptom.trace().trials, wasPinned))
        return signOf(true, Strength::Strong, Tr::tr("It shows at one of the host's addresses, and not at the first."));
    if (m_symptom.pattern(Column::Factor))
        return keepsTo(Factor::Kind::Address);
    const bool isOpen =
        m_symptom.trace().isFrom(EvidenceKind::Log) && (m_symptom.good.empty() || fewShareOneBackend().holds == true);
    return isOpen ? Sign() : signOf(false, Strength::Fair, {});
}

Sign Signs::fewShareOneBackend() const
{
    const QString backend = m_symptom.rows.front()->attempt->peer;
    const auto isThere = [&](const AttemptRow &row) { return row.attempt->peer == backend; };
    const bool holds = m_symptom.trace().isFrom(EvidenceKind::Log) && !m_symptom.pattern(Column::Factor) &&
                       m_symptom.rows.size() >= 3 && shareOf(m_symptom.rows, isThere) == 1 && !m_symptom.good.empty() &&
                       shareOf(m_symptom.good, isThere) < 0.75;
    return signOf(holds, Strength::Strong, Tr::tr("All of them went to %1, but so few could be chance.").arg(backend));
}

Sign Signs::keepsToBackends() const
{

    const Pattern *shared = m_symptom.pattern(Column::Factor);
    const Pattern *fresh = m_symptom.pattern(Column::NewConnection);
    if (fresh && fresh->inside.value() < 0.8 && timedOut().holds == true &&
        !m_symptom.pattern(Column::OtherConnections))
        return pattern(Column::NewConnection);
    if (missesCache().holds == true)
        return signOf(false, Strength::Fair, {}, patternClaim(*shared, m_symptom));
    return either(either(keepsTo(Factor::Kind::Header), keepsToAddress()), pattern(Column::Connections));
}

Sign Signs::hitsEveryCall() const
{
    const Share share = m_symptom.share();
    // Few connections are opened while all is well, so an outage can hit most attempts that opened one.
    const bool isEvery =
        m_symptom.good.empty() ||
        (share.value() >= 0.9 && 10L * weightOf(m_symptom.table->where(&AttemptRow::isHealthy)) <= share.whole);
    return signOf(isEvery, Strength::Fair,
                  Tr::tr("It affected %1 of the %2 attempts that reached this phase.").arg(share.part).arg(share.whole),
                  Tr::tr("Other attempts went well."));
}

Sign Signs::hitsSomeCalls() const
{
    return no(hitsEveryCall());
}

Sign Signs::isRare() const
{
    return signOf(m_symptom.share().value() < 0.1, Strength::Slight,
                  Tr::tr("It hits only %1 of the attempts.").arg(formatPercent(m_symptom.share().value())));
}

Sign Signs::takesTurns() const
{
    const double share = m_symptom.share().value();
    const int turns = qRound(1 / share);
    const bool isOneOfFew = turns >= 2 && turns <= 8 && m_symptom.rows.size() >= 6 &&
                            std::abs(share * turns - 1) < 0.15 && !m_symptom.timing.isClustered;
    if (isOneOfFew && shareOf(m_some, [&](const AttemptRow &row) { return row.sinceTrouble == turns; }) > 0.6)
        return signOf(
            true, Strength::Strong,
            Tr::tr("It affects one request in every %1, in rotation, as one bad backend among %1 would.").arg(turns));
    return signOf(isOneOfFew && turns <= 4, Strength::Slight, Tr::tr("It hits about one request in %1.").arg(turns));
}

Sign Signs::missesCache() const
{
    const Pattern *shared = m_symptom.pattern(Column::Factor);
    return shared && shared->factor.header.contains("cache") ? pattern(Column::Factor)
                                                             : signOf(false, Strength::Fair, {});
}

Sign Signs::afterIdle() const
{
    if (m_symptom.trace().isFrom(EvidenceKind::Log))
        return {};
    if (!most([](const AttemptRow &row) { return row.idle >= 20ms; }))
        return signOf(false, Strength::Fair, {}, Tr::tr("It also hits connections that are new or in steady use."));
    Sign sign = either(pattern(Column::Idle), pattern(Column::FirstIdle));
    // A diagnosis settles this with a trial.
    if (sign.holds == true && m_symptom.trace().trials.empty() && !m_symptom.table->hasAnsweredReuse())
        sign.text += ' ' + Tr::tr("No connection served a second request, so this run cannot tell an idle timeout from "
                                  "a limit of one request for each connection.");
    return sign;
}

Sign Signs::onNewConnections() const
{
    if (m_symptom.trace().isFrom(EvidenceKind::Log))
        return {};
    const bool areNew = shareOf(m_some, [](const AttemptRow &row) { return !row.attempt->reused; }) >= 0.9;
    return signOf(areNew, Strength::Slight, Tr::tr("It hits new connections."),
                  Tr::tr("It hits reused connections too."));
}

Sign Signs::onOldConnectionsOnly() const
{
    const Rows dialled = m_symptom.table->where(
        [this](const AttemptRow &row) { return row.attempt->dialled() && row.attempt->start > m_some.front()->sent; });
    const bool areOld = shareOf(m_some, [](const AttemptRow &row) { return row.attempt->reused; }) == 1;
    return signOf(areOld && !dialled.empty() && shareOf(dialled, &AttemptRow::isHealthy) == 1, Strength::Fair,
                  Tr::tr("Each connection that was opened afterwards worked at once."));
}

Sign Signs::underLoad() const
{
    if (!m_symptom.trace().showsOverlap())
        return {};
    const bool areMany = most([](const AttemptRow &row) { return row.inFlight >= 2 || row.otherConnections >= 2; });
    if (!areMany)
        return signOf(false, Strength::Fair, {}, Tr::tr("It also comes when few requests are under way."));
    Sign trial = curedBy(Change::OneCaller);
    std::optional<int> fewest;
    for (const TrialRecord &each : m_symptom.trace().trials) {
        if (each.symptom == m_symptom.key && each.callers && each.result == TrialResult::Reproduced)
            fewest = std::min(*each.callers, fewest.value_or(*each.callers));
    }
    if (fewest)
        trial.text += ' ' + Tr::tr("The lowest concurrency that reproduced it was %1.").arg(*fewest);
    return trial.holds ? trial : either(either(pattern(Column::InFlight), pattern(Column::OtherConnections)), trial);
}

Sign Signs::largeRequest(qint64 bytes) const
{
    return signOf(most([&](const AttemptRow &row) {
                      return row.attempt->request.size + row.attempt->request.headers.size() > bytes;
                  }),
                  Strength::Fair, Tr::tr("The request is larger than %1.").arg(formatSize(bytes)),
                  Tr::tr("The request is smaller than %1.").arg(formatSize(bytes)));
}

Sign Signs::overHttp2() const
{
    return signOf(most([](const AttemptRow &row) { return row.attempt->stream.has_value(); }), Strength::Slight,
                  Tr::tr("The requests went over HTTP/2."), Tr::tr("The requests did not go over HTTP/2."));
}

Sign Signs::overIpv6() const
{
    const auto failedOnIpv6 = [this](const AttemptRow &row) {
        const auto &dials = row.attempt->dials;
        const auto failed = std::ranges::find(dials, false, &Dial::connected);
        return (failed != dials.end() ? failed->address : m_symptom.table->connectionOf(row).peer).startsWith('[');
    };
    return signOf(most(failedOnIpv6), Strength::Strong, Tr::tr("The address that fails is IPv6."),
                  Tr::tr("The address that fails is IPv4."));
}

Sign Signs::paddedHello() const
{
    const auto size = m_symptom.trace().scenario.tls.helloSize;
    return signOf(size.has_value(), Strength::Fair, Tr::tr("The ClientHello had %1 bytes.").arg(size.value_or(0)),
                  Tr::tr("The ClientHello was small."));
}

Sign Signs::viaProxyOfEnvironment() const
{
    const auto &proxy = m_symptom.table->connectionOf(*m_some.front()).proxy;
    return signOf(proxy && m_symptom.trace().scenario.network.proxy == NetworkSettings().proxy, Strength::Fair,
                  Tr::tr("The requests went through %1, which the environment names.").arg(proxy.value_or("")));
}

Sign Signs::poolIsLimited() const
{
    const auto most = m_symptom.trace().scenario.pool.maxPerHost;
    return signOf(most.has_value(), Strength::Strong,
                  Tr::tr("The pool allows %n connection(s).", nullptr, most.value_or(0)),
                  Tr::tr("The pool has no limit."));
}

} // namespace stallscope
