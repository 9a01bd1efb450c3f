#include "core/diagnosis/analysis.h"

#include "core/diagnosis/examination.h"
#include "core/diagnosis/symptom_findings.h"

#include <QUrl>

namespace stallscope {

namespace {

constexpr std::size_t mostSymptoms = 8;
constexpr int mostForOneSymptom = 3;
constexpr std::size_t mostRuledOut = 6;
/// A cause that is further behind the best is not worth the reader's time.
constexpr int widestLead = 5;

/// A host that a shell could take for anything but one word is left for the reader to fill in.
QString commandFor(const Cause &cause, const Symptom &symptom)
{
    static const QRegularExpression plainHost(R"(\A\w[\w.:-]*\z)");
    const QUrl url(symptom.rows.front()->attempt->url);
    QString command = cause.command;
    command.replace("PORT", QString::number(url.port(url.scheme() == "https" ? 443 : 80)));
    if (url.host().contains(plainHost))
        command.replace("HOST", url.host());
    static const QRegularExpression plainUrl(R"(\Ahttps?://[\w.:/-]+\z)");
    return url.toString().contains(plainUrl) && !symptom.trace().evidence ? command.replace("URL", url.toString())
                                                                          : command;
}

EvidenceChart chartOf(const Symptom &symptom)
{
    using Row = const AttemptRow &;
    EvidenceChart chart{Tr::tr("Time in the run")};
    double (*valueOf)(Row) = [](Row row) { return toSeconds(row.attempt->start); };
    const Pattern best = symptom.patterns.empty() ? Pattern{.column = Column::FirstTry} : symptom.patterns.front();
    const bool isOfQueue = symptom.key.kind == SymptomKind::Queue;
    if (best.column == Column::Idle) {
        chart = {Tr::tr("How long the connection had been idle"), true, best.threshold};
        valueOf = [](Row row) { return toSeconds(row.idle); };
    } else if (best.column == Column::Age) {
        chart = {Tr::tr("Age of the connection"), true, best.threshold};
        valueOf = [](Row row) { return toSeconds(row.age); };
    } else if (best.column == Column::Number || best.column == Column::NewConnection ||
               symptom.key.kind == SymptomKind::AckDelay) {
        chart = {Tr::tr("Request number on the connection"), false};
        valueOf = [](Row row) -> double { return row.number; };
    } else if (best.column == Column::InFlight || isOfQueue) {
        chart = {Tr::tr("Other requests under way"), false, isOfQueue ? std::nullopt : std::optional(best.threshold)};
        valueOf = [](Row row) -> double { return row.inFlight; };
    } else if (best.column == Column::OtherConnections) {
        chart = {Tr::tr("Other connections open"), false, best.threshold};
        valueOf = [](Row row) -> double { return row.otherConnections; };
    }
    for (const bool isBad : {false, true}) {
        for (const AttemptRow *row : evenSampleOf(isBad ? symptom.rows : symptom.good, 250))
            chart.points.push_back({valueOf(*row), row->end() - row->attempt->start, isBad});
    }
    return chart;
}

CauseFound causeFound(const RankedCause &contender, const Symptom &symptom)
{
    CauseFound found{contender.cause,      contender.confidence, contender.isProvenByTrial,
                     symptomText(symptom), contender.evidence,   Finding{.evidence = refsOf(symptom.rows)}.calls(),
                     chartOf(symptom)};
    found.cause.command = commandFor(contender.cause, symptom);
    return found;
}

/// Losing 40 ms is easy to prove, and is not what the user came for if calls also fail or stall.
bool isSideIssue(const Symptom &symptom, const std::vector<const Symptom *> &trouble)
{
    return symptom.key.kind == SymptomKind::AckDelay && std::ranges::any_of(trouble, [](const Symptom *other) {
               return other->key.kind != SymptomKind::AckDelay && other->key.kind != SymptomKind::PoolWait &&
                      other->rows.size() >= 3;
           });
}

QString unexplainedText(const Symptom &symptom)
{
    return symptom.patterns.empty() ? symptomText(symptom)
                                    : symptomText(symptom) + ' ' + patternClaim(symptom.patterns.front(), symptom);
}

} // namespace

QString CauseFound::confidenceText() const
{
    if (confidence == Confidence::Confirmed)
        return isProvenByTrial ? Tr::tr("Confirmed by a trial") : Tr::tr("Confirmed by direct evidence");
    return confidence == Confidence::Likely ? Tr::tr("Likely") : Tr::tr("Possible");
}

QString CauseFound::fixHeading() const
{
    return confidence == Confidence::Possible ? Tr::tr("The fix, if this is the cause") : Tr::tr("The fix");
}

QString CauseFound::checkText() const
{
    return cause.command.isEmpty() ? cause.check : '`' + cause.command + "` " + cause.check;
}

std::vector<const Symptom *> troubleIn(const Examination &examination)
{
    std::vector<const Symptom *> trouble;
    for (const Symptom &symptom : examination.symptoms()) {
        const bool isHarmless = symptom.finding && symptom.finding->severity == Severity::Note &&
                                shareOf(symptom.rows, &AttemptRow::succeeded) == 1;
        if (!isHarmless && trouble.size() < mostSymptoms)
            trouble.push_back(&symptom);
    }
    // Dialling again costs little beside other trouble, and calls often wait for the pool because of it.
    if (trouble.size() > 1)
        std::erase_if(trouble, [](const Symptom *each) { return each->key.kind == SymptomKind::Redials; });
    std::ranges::stable_partition(trouble, [all = trouble](const Symptom *each) {
        return each->key.kind != SymptomKind::PoolWait && !isSideIssue(*each, all);
    });
    return trouble;
}

Analysis analysisOf(const Examination &examination)
{
    Analysis analysis{examination.findings()};
    const std::vector<const Symptom *> trouble = troubleIn(examination);
    std::multimap<std::tuple<bool, Confidence, int>, CauseFound> ranked;
    for (const Symptom *symptom : trouble) {
        // A few stray attempts beside much other trouble are more likely its side effect than a second fault.
        const bool isStray = symptom->rows.size() < 4 && 2 * weightOf(symptom->rows) <= weightOf(trouble.front()->rows);
        const std::vector<RankedCause> ranking = rankCausesFor(*symptom, examination.symptoms());
        int listed = 0;
        for (const RankedCause &each : ranking) {
            const bool isBeaten = listed > 0 && (ranking.front().confidence == Confidence::Confirmed ||
                                                 each.points < ranking.front().points - widestLead);
            if (each.ruledOutBy && !each.ruledOutBy->isEmpty() && !isStray)
                analysis.ruledOut.push_back({each.cause.id, each.cause.title, *each.ruledOutBy});
            if (!each.ruledOutBy && !isBeaten && each.points > static_cast<int>(each.cause.frequency) &&
                listed < (isStray ? 1 : mostForOneSymptom))
                ranked.emplace(std::tuple(isStray || isSideIssue(*symptom, trouble), each.confidence, listed++),
                               causeFound(each, *symptom));
        }
        if (listed == 0 && !isStray)
            analysis.unexplained << unexplainedText(*symptom);
    }
    QSet<QString> named;
    const auto isRepeat = [&](const QString &id) { return std::exchange(named, named + QSet{id}).contains(id); };
    for (const auto &[rank, found] : ranked) {
        if (!isRepeat(found.cause.id))
            analysis.causes.push_back(found);
    }
    std::erase_if(analysis.ruledOut, [&](const RuledOut &each) { return isRepeat(each.id); });
    analysis.ruledOut.resize(std::min(analysis.ruledOut.size(), mostRuledOut));
    return analysis;
}

Analysis analysisOf(const Trace &trace)
{
    return analysisOf(Examination(trace));
}

} // namespace stallscope
