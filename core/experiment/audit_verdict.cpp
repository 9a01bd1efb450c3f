#include "core/experiment/audit_verdict.h"

#include "core/base/tr.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace stallscope {

namespace {

using Mark = AuditCheck::Result;
using Judgement = std::pair<Mark, QString>;

/// A field that may differ between two replies to one operation, so that its change proves nothing.
bool isIncidental(const QString &path)
{
    static const QRegularExpression name(
        R"(time|date|(^|[._-])(ts|at|now|ms)$|(?-i:[a-z]At)$|req(uest)?[-_]?id|trace|span|correlation|elapsed|duration|nonce|replay|cached|server|host|instance)",
        QRegularExpression::CaseInsensitiveOption);
    return name.match(path).hasMatch();
}

QStringList differingFields(const AuditReply &one, const AuditReply &other)
{
    QStringList names = one.fields.keys() + other.fields.keys();
    names.removeDuplicates();
    names.removeIf([&](const QString &name) { return one.fields.value(name) == other.fields.value(name); });
    return names;
}

class Judge {
public:
    explicit Judge(const AuditRecord &record) : m_record(record) {}

    std::vector<AuditCheck> checks() const
    {
        using enum AuditStep;
        return {check("control", Tr::tr("A fresh key, as the control"), {First, Control}, [this] { return control(); }),
                check("same_key", Tr::tr("The same key again"), {First, Repeat},
                      [this] { return repeated(reply(First), reply(Repeat), effectsOf({Repeat}), 0); }),
                check("lost_reply", Tr::tr("The reply lost, then a retry"), {Lost, Retry},
                      [this] { return repeated(reply(Lost), reply(Retry), effectsOf({Lost, Retry}), unit()); }),
                check("concurrent", Tr::tr("Two at once"), {Together}, [this] { return together(); }),
                check("other_body", Tr::tr("The same key with another body"), {First, OtherBody},
                      [this] { return otherBody(); })};
    }

private:
    static std::size_t place(AuditStep step) { return static_cast<std::size_t>(step); }
    const AuditReply &reply(AuditStep step) const { return m_record.replies.at(place(step)).front(); }
    bool counts() const { return !m_record.counts.empty(); }
    bool isDone(AuditStep step) const
    {
        return place(step) < m_record.replies.size() && (!counts() || place(step) + 1 < m_record.counts.size());
    }

    qint64 effectsOf(const std::vector<AuditStep> &steps) const
    {
        return counts() ? m_record.counts.at(place(steps.back()) + 1) - m_record.counts.at(place(steps.front())) : 0;
    }

    /// What one operation adds to the count.
    qint64 unit() const { return effectsOf({AuditStep::First}); }

    AuditCheck check(const QString &name, const QString &title, const std::vector<AuditStep> &steps,
                     const std::function<Judgement()> &judge) const
    {
        AuditCheck check{name, title, Mark::Inconclusive, Tr::tr("Not run.")};
        if (!isDone(steps.back()))
            return check;
        for (const AuditStep step : steps) {
            for (const AuditReply &seen : m_record.replies[place(step)])
                check.evidence << (step == AuditStep::Lost ? Tr::tr("key %1, reply dropped: %2") : Tr::tr("key %1: %2"))
                                      .arg(seen.key, seen.text);
            if (counts())
                check.evidence << Tr::tr("count: %1, then %2")
                                      .arg(m_record.counts[place(step)])
                                      .arg(m_record.counts[place(step) + 1]);
        }
        std::tie(check.result, check.finding) = judge();
        return check;
    }

    Judgement control() const
    {
        if (!reply(AuditStep::Control).accepted())
            return {Mark::Inconclusive,
                    Tr::tr("A fresh key was not accepted either, so something other than the key may stop repeats.")};
        if (counts() && unit() == 0)
            return {Mark::Inconclusive, Tr::tr("The count did not move for the first write, so it proves nothing.")};
        if (counts() && effectsOf({AuditStep::Control}) != unit())
            return {Mark::Inconclusive,
                    Tr::tr("The count does not move by the same amount for each new operation, so it proves nothing.")};
        if (counts())
            return {Mark::Pass, Tr::tr("Each new operation moves the count by %1.").arg(unit())};
        if (reply(AuditStep::First).mayBeIdle)
            return {Mark::Inconclusive, Tr::tr("The reply is a redirect, a page or an error, which need not mean that "
                                               "any work was done. Name a URL that counts effects (--count-url).")};
        const QStringList telling = differingFields(reply(AuditStep::First), reply(AuditStep::Control));
        if (telling.isEmpty())
            return {Mark::Inconclusive, Tr::tr("Two different operations got equal replies, so equal replies prove "
                                               "nothing. Name a URL that counts effects (--count-url).")};
        return {Mark::Pass, Tr::tr("Replies to separate operations differ in: %1.").arg(telling.mid(0, 5).join(", "))};
    }

    Judgement repeated(const AuditReply &first, const AuditReply &second, qint64 effects, qint64 expected) const
    {
        if (control().first != Mark::Pass)
            return {
                Mark::Inconclusive,
                Tr::tr("This check is inconclusive, because the control (a request with a fresh key) did not pass.")};
        if (counts() && std::abs(effects) > std::abs(expected))
            return {Mark::Fail,
                    Tr::tr("The count moved by %1, not by %2: the work was done again.").arg(effects).arg(expected)};
        if (!first.accepted() || (!second.accepted() && second.status != 409))
            return {Mark::Inconclusive, Tr::tr("One of the two requests failed.")};
        if (counts() && effects != expected)
            return {Mark::Inconclusive,
                    Tr::tr("The count moved by %1, where %2 was expected.").arg(effects).arg(expected)};
        if (second.status == 409)
            return {Mark::Pass, Tr::tr("The second request was refused with 409.")};
        if (counts())
            return {Mark::Pass, Tr::tr("The second request had no effect.")};
        if (first.cut || second.cut)
            return {Mark::Inconclusive,
                    Tr::tr("The replies are too long to compare. Name a URL that counts effects (--count-url).")};
        Judgement judgement = byReplies(first, second);
        if (judgement.first == Mark::Pass && !remembers())
            return {
                Mark::Inconclusive,
                judgement.second + ' ' +
                    Tr::tr("That proves nothing: a server can derive it from the key and still do the work again, and "
                           "this server never showed that it remembers a key. Name a URL that counts effects "
                           "(--count-url).")};
        return judgement;
    }

    bool refusedOtherBody() const
    {
        return isDone(AuditStep::OtherBody) &&
               (reply(AuditStep::OtherBody).status == 409 || reply(AuditStep::OtherBody).status == 422);
    }

    /// A refusal of the other body is for its key only if that body is acceptable in itself.
    bool remembers() const
    {
        return m_record.repeatShowsMemory() ||
               (refusedOtherBody() &&
                (m_record.otherBodyIsUsers ||
                 (m_record.togetherHadOtherBody &&
                  std::ranges::any_of(m_record.replies[place(AuditStep::Together)], &AuditReply::accepted))));
    }

    Judgement byReplies(const AuditReply &first, const AuditReply &second) const
    {
        QStringList changed = differingFields(first, second);
        QStringList kept = differingFields(reply(AuditStep::First), reply(AuditStep::Control));
        kept.removeIf([&](const QString &name) { return changed.contains(name); });
        if (changed.isEmpty())
            return {Mark::Pass, Tr::tr("The second request got the first one's reply.")};
        const QString differences = changed.mid(0, 5).join(", ");
        changed.removeIf(isIncidental);
        kept.removeIf(isIncidental);
        if (changed.isEmpty() && !kept.isEmpty())
            return {Mark::Pass, Tr::tr("The second reply has the first one's %1.").arg(kept.mid(0, 5).join(", "))};
        if (changed.isEmpty() || !kept.isEmpty() || second.saysReplayed)
            return {Mark::Inconclusive, Tr::tr("The replies differ in %1, which need not mean a second effect. Name a "
                                               "URL that counts effects (--count-url).")
                                            .arg(differences)};
        return {Mark::Fail, Tr::tr("The replies differ in %1, as those of two operations do.").arg(differences)};
    }

    Judgement together() const
    {
        auto both = m_record.replies[place(AuditStep::Together)];
        std::ranges::sort(both, std::greater(), &AuditReply::accepted);
        Judgement judgement = repeated(both.front(), both.back(), effectsOf({AuditStep::Together}), unit());
        const bool overlapped =
            std::max(both.front().sent, both.back().sent) < std::min(both.front().ended, both.back().ended);
        if (judgement.first == Mark::Pass && !overlapped)
            judgement = {Mark::Warning,
                         judgement.second + ' ' + Tr::tr("The server was too quick for the two to overlap.")};
        return judgement;
    }

    Judgement otherBody() const
    {
        const AuditReply &other = reply(AuditStep::OtherBody);
        const qint64 effects = effectsOf({AuditStep::OtherBody});
        if (effects == 0 && other.status >= 400 && other.status < 500 && other.status != 408 && other.status != 429)
            return refusedOtherBody() && (counts() || remembers())
                       ? Judgement{Mark::Pass, Tr::tr("It was refused.")}
                       : Judgement{Mark::Warning,
                                   Tr::tr("It was refused, though perhaps for the changed body itself.")};
        const Judgement judgement = repeated(reply(AuditStep::First), other, effects, 0);
        return judgement.first == Mark::Pass
                   ? Judgement{Mark::Warning, Tr::tr("The server treated the different body as a repeat and reported "
                                                     "success, so a key reused by mistake goes unnoticed.")}
                   : judgement;
    }

    const AuditRecord &m_record;
};

std::optional<QString> whyItEndedEarly(const AuditRecord &record)
{
    if (!record.trouble.isEmpty())
        return record.trouble;
    if (record.replies.size() != 1 || record.replies[0][0].accepted())
        return std::nullopt;
    const AuditReply &first = record.replies[0][0];
    return first.movedOn() ? Tr::tr("The request is redirected to %1. An audit follows no redirect, so audit that URL.")
                                 .arg(first.fields.value("Location"))
                           : Tr::tr("The first request did not succeed: %1").arg(first.text);
}

} // namespace

bool AuditRecord::repeatShowsMemory() const
{
    const auto shows = [this](AuditStep step) {
        const auto place = static_cast<std::size_t>(step);
        return place < replies.size() && (replies[place][0].saysReplayed || replies[place][0].status == 409);
    };
    return !shows(AuditStep::Control) && (shows(AuditStep::Repeat) || shows(AuditStep::Retry));
}

Badge AuditCheck::badge() const
{
    const std::array badges{Badge{Tr::tr("pass"), Tone::Good}, Badge{Tr::tr("warning"), Tone::Warning},
                            Badge{Tr::tr("inconclusive"), Tone::Neutral}, Badge{Tr::tr("fail"), Tone::Bad}};
    return badges.at(static_cast<std::size_t>(result));
}

AuditReport judgeAudit(const AuditRecord &record)
{
    AuditReport report{.target = record.target, .counted = !record.counts.empty(), .checks = Judge(record).checks()};
    const AuditCheck &worst = *std::ranges::max_element(report.checks, {}, &AuditCheck::result);
    const QString why = Tr::tr("%1: %2").arg(worst.title, worst.finding);
    if (worst.result == Mark::Fail) {
        report.outcome = AuditReport::Outcome::Unsafe;
        report.verdict = {Tone::Bad, Tr::tr("Unsafe: one key can do the work twice."), why};
    } else if (worst.result != Mark::Inconclusive) {
        report.outcome = AuditReport::Outcome::Safe;
        const QString caveat = report.counted
                                   ? QString()
                                   : Tr::tr("This is judged from the replies alone. A URL that counts effects would "
                                            "also reveal duplicate work that the replies hide.");
        report.verdict = {Tone::Good,
                          report.counted ? Tr::tr("Safe: no repeat of a key did the work twice.")
                                         : Tr::tr("Safe, judging by the replies: the server remembers keys, and no "
                                                  "repeated request was answered as a new operation."),
                          (caveat + ' ' + (worst.result == Mark::Warning ? why : QString())).trimmed()};
    } else {
        report.verdict = {Tone::Warning, Tr::tr("Inconclusive: this audit cannot tell whether keys are honoured."),
                          whyItEndedEarly(record).value_or(why)};
    }
    return report;
}

QJsonObject AuditReport::toJson() const
{
    QJsonArray list;
    for (const AuditCheck &check : checks)
        list.append(QJsonObject{{"name", check.name},
                                {"result", nameOf(check.result)},
                                {"message", check.finding},
                                {"evidence", QJsonArray::fromStringList(check.evidence)}});
    return {{"format", 1},
            {"verdict", nameOf(outcome)},
            {"target", target},
            {"basis", counted ? "count" : "replies"},
            {"message", (verdict.sentence + ' ' + verdict.detail).trimmed()},
            {"checks", list}};
}

} // namespace stallscope
