#include "core/diagnosis/factors.h"
#include "core/diagnosis/rules/rules.h"

namespace stallscope {
namespace {

struct Suspect {
    Factor factor;
    QString value;
    Share bad; ///< How many of the bad attempts have it.
    Share good;
    double chance = 1;
};

/// An even choice of at most so many.
Choice thinnedTo(const Choice &all, std::size_t most)
{
    Choice some;
    for (std::size_t i = 0; i < std::min(most, all.size()); ++i)
        some.push_back(all[i * all.size() / std::min(most, all.size())]);
    return some;
}

/// Its chance allows for every value that could have been picked instead.
std::optional<Suspect> likeliest(const Trace &trace, const Choice &bad, const Choice &good, bool failures)
{
    std::map<std::pair<Factor, QString>, std::array<qint64, 2>> counts;
    std::map<Factor, qint64> goodWithAny;
    for (const Choice *group : {&bad, &good}) {
        for (const Observation *each : *group) {
            for (const auto &[factor, value] : factorsOf(trace, *each->attempt)) {
                ++counts[{factor, value}].at(group == &bad ? 0 : 1);
                goodWithAny[factor] += group == &good ? 1 : 0;
            }
        }
    }

    std::optional<Suspect> best;
    int tried = 0;
    for (const auto &[key, count] : counts) {
        Suspect suspect{key.first, key.second, {count[0], std::ssize(bad)}, {count[1], std::ssize(good)}};
        // An error page has headers of its own, and each connection sees only a stretch of time.
        const bool isErrorPages = failures && 2 * goodWithAny[suspect.factor] < std::ssize(good);
        const bool isConnection = suspect.factor.kind == Factor::Kind::Connection;
        const bool hasRivals = std::ranges::any_of(good, [&](const Observation *each) {
            return !isConnection || (each->sent > bad.front()->sent && each->sent < bad.back()->sent &&
                                     each->attempt->connection != bad.front()->attempt->connection);
        });
        if (5 * (count[0] + count[1]) < 4 * std::ssize(bad) || suspect.good.value() > 0.9 || isErrorPages || !hasRivals)
            continue;
        ++tried;
        // Of two that fit about as well, the header or the address says more than the connection does.
        suspect.chance = chanceOfExcess(suspect.bad, suspect.good);
        const bool isBetter = !best || (isConnection ? best->chance > 1e-3 && suspect.chance < best->chance
                                                     : suspect.chance < best->chance);
        if (suspect.bad.value() >= 0.8 && suspect.good.value() <= 0.75 && isBetter)
            best = suspect;
    }
    if (best)
        best->chance *= tried;
    return best;
}

/// A gateway's own page differs from the backend's in headers too, so only what tells backends apart counts.
bool namesABackend(const Trace &trace, const Factor &factor, const Choice &good)
{
    static const QRegularExpression telling("backend|upstream|instance|served|pod|node|host");
    QSet<QString> values;
    for (const Observation *each : good)
        values << factorsOf(trace, *each->attempt)[factor];
    return factor.kind == Factor::Kind::Header && (values.size() > 1 || QString(factor.header).contains(telling));
}

/// Where an upstream timeout strikes for one backend only, that backend is the cause.
void reopenTimeoutsOfOneBackend(Observations &seen, Findings &findings, const Choice &good)
{
    std::erase_if(findings, [&](const Finding &finding) {
        if (finding.code != FindingCode::UpstreamLimit || finding.evidence.size() < 3 || good.size() < 5)
            return false;
        QSet<const Attempt *> timedOut;
        for (const AttemptRef &ref : finding.evidence)
            timedOut << &seen.trace().attempt(ref);
        const Choice bad = seen.where([&](const Observation &each) { return timedOut.contains(each.attempt); });
        const auto suspect = likeliest(seen.trace(), thinnedTo(bad, 3000), good, true);
        const bool isOneBackend =
            suspect && suspect->chance < 1e-3 && namesABackend(seen.trace(), suspect->factor, good);
        if (isOneBackend)
            seen.reopen(bad);
        return isOneBackend;
    });
}

} // namespace

void findCommonFactor(Observations &seen, Findings &findings)
{
    enum Trouble { Slow, Refused, Unanswered };
    const Choice good = thinnedTo(seen.where([](const Observation &each) {
        return each.isHealthy() && each.attempt->decision->reason != Reason::Redirect;
    }),
                                  3000);
    reopenTimeoutsOfOneBackend(seen, findings, good);
    for (const Trouble trouble : {Slow, Refused, Unanswered}) {
        const Choice bad = seen.open([&](const Observation &each) {
            return trouble == Slow ? each.slow && each.succeeded()
                                   : each.attempt->failed() && each.attempt->connection &&
                                         each.attempt->status.has_value() == (trouble == Refused);
        });
        const auto suspect = bad.size() >= 3 && good.size() >= 5
                                 ? likeliest(seen.trace(), thinnedTo(bad, 3000), good, trouble != Slow)
                                 : std::nullopt;
        if (!suspect)
            continue;
        const QString shared = Tr::tr("%1: %2").arg(suspect->factor.label(), suspect->value);
        if (suspect->chance > 0.02) {
            const auto tail = std::ranges::find(findings, FindingCode::SlowTail, &Finding::code);
            if (trouble == Slow && tail != findings.end() && suspect->bad.value() == 1 &&
                suspect->good.value() < 0.55) {
                tail->grounds += ' ' + Tr::tr("All had %1, which with so few could be chance.").arg(shared);
                tail->header = suspect->factor.header;
            }
            continue;
        }

        Choice having;
        std::ranges::copy_if(bad, std::back_inserter(having), [&](const Observation *each) {
            return factorsOf(seen.trace(), *each->attempt)[suspect->factor] == suspect->value;
        });
        Finding &finding = findings.emplace_back(seen.explain(FindingCode::CommonFactor, having));
        finding.claim = (trouble == Slow ? Tr::tr("The slow replies have %1 in common.")
                                         : Tr::tr("The failures have %1 in common."))
                            .arg(shared);
        finding.grounds = Tr::tr("%1 of %2 bad attempts had it, against %3 of the healthy ones.")
                              .arg(QString::number(weightOf(having)), QString::number(weightOf(bad)),
                                   formatPercent(suspect->good.value()));
        finding.header = suspect->factor.header;
        finding.certain = suspect->chance < 1e-3;
        finding.alternatives = finding.certain ? Tr::tr("It may be a sign of the cause, rather than the cause.")
                                               : Tr::tr("So few could be chance.");
        finding.nextStep =
            suspect->factor.kind == Factor::Kind::Connection
                ? Tr::tr("A load balancer has probably tied that connection to one bad backend.")
                : Tr::tr("Look at what is different there; if it names a backend, take that out of rotation.");
        if (trouble == Slow &&
            (suspect->factor.kind == Factor::Kind::Header || suspect->factor.kind == Factor::Kind::Connection))
            finding.cure = seen.shorterWait(having);
    }
}

} // namespace stallscope
