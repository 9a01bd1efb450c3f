#include "core/experiment/comparison.h"

#include "core/base/tr.h"
#include "core/diagnosis/findings.h"
#include "core/report/setting_relevance.h"
#include "core/scenario/setting.h"
#include "core/trace/stream_measures.h"
#include "core/trace/summary.h"

#include <QJsonArray>

namespace stallscope {

namespace {

using Runs = std::vector<std::shared_ptr<const Trace>>;
using Row = Comparison::Row;
using Cell = Comparison::Cell;

struct Sample : StreamMeasures {
    explicit Sample(const Trace &trace)
        : summary(summarize(trace)), rate{summary.succeeded, trace.length, trace.scenario.load.usualCalls()}
    {
        all.reserve(summary.calls);
        warm.reserve(summary.calls);
        forEachRecord<Call>(trace, [this](const Call &call) {
            add(call);
            // A call that the user cut short has no latency of its own.
            for (int i = 0; i < call.standsFor && call.reason != Reason::Cancelled; ++i) {
                const auto dials = std::ranges::count_if(call.attempts, &Attempt::dialled);
                all.push_back(*call.end - call.start - call.signInTime);
                if (!call.attempts.empty())
                    (dials > 0 ? cold : warm).push_back(all.back());
                if (call.isTroubled())
                    troubled.push_back(all.back());
                attempts.add(static_cast<double>(call.attempts.size()));
                connections.add(static_cast<double>(dials));
            }
        });
        for (auto *latencies : {&all, &cold, &warm, &firstEvents, &longestGaps})
            std::ranges::sort(*latencies);
    }

    Share success() const { return {summary.succeeded, summary.succeeded + summary.failed}; }
    Share reuse() const { return {summary.pool.hits, summary.pool.hits + summary.pool.misses}; }

    Summary summary;
    Rate rate;
    Tally attempts;
    Tally connections;
    std::vector<Duration> all;
    std::vector<Duration> cold;
    std::vector<Duration> warm;
    std::vector<Duration> troubled; ///< Of calls with a failed attempt.
};

Cell shareCell(Share share, Share first)
{
    if (share.whole == 0)
        return {"–"};
    const double value = static_cast<double>(share.part) / share.whole;
    return {formatPercent(value), value, compareShares(first, share)};
}

Cell countCell(qsizetype count, Difference difference = Difference::None)
{
    return {QString::number(count), count, difference};
}

/// A tail of a few calls is too short for a quantile's interval. It has still changed if one run has too many calls
/// beyond the other's, or if both met trouble and one got over it quickly every time.
bool tailDiffers(const Sample &one, const Sample &other, Duration low, Duration high)
{
    const Duration cut = fromMilliseconds(std::sqrt(toMilliseconds(low) * toMilliseconds(high)));
    const auto beyond = [cut](const std::vector<Duration> &lengths) {
        return std::ranges::count_if(lengths, [cut](Duration length) { return length > cut; });
    };
    const bool firstIsSlower = beyond(one.all) * std::ssize(other.all) > beyond(other.all) * std::ssize(one.all);
    const Sample &slow = firstIsSlower ? one : other;
    const Sample &fast = firstIsSlower ? other : one;
    const auto troubledIn = [&](const Sample &sample) {
        return Share{beyond(sample.all), beyond(sample.all) + std::ssize(sample.troubled) - beyond(sample.troubled)};
    };
    return high > 3 * low + 50ms && (chanceOfExcess({beyond(slow.all), std::ssize(slow.all)},
                                                    {beyond(fast.all), std::ssize(fast.all)}) < 0.025 ||
                                     chanceOfExcess(troubledIn(slow), troubledIn(fast)) < 0.051);
}

class FigureTable {
public:
    explicit FigureTable(const std::vector<Sample> &samples) : m_samples(samples) {}

    void add(const QString &key, const QString &label,
             const std::function<Cell(const Sample &, const Sample &first)> &cell)
    {
        Row row{key, label};
        for (const Sample &sample : m_samples)
            row.cells.push_back(cell(sample, m_samples.front()));
        row.cells.front().difference = Difference::None;
        rows.push_back(row);
    }

    void addLatencies(const QString &prefix, const QString &label, std::vector<Duration> Sample::*which)
    {
        for (const int percent : {50, 90, 99}) {
            add(QString("%1p%2_ms").arg(prefix).arg(percent), label.arg(percent),
                [=](const Sample &sample, const Sample &first) -> Cell {
                    const auto &sorted = sample.*which;
                    if (sorted.empty())
                        return {"–"};
                    const Duration value = sorted[(sorted.size() * percent + 99) / 100 - 1];
                    Difference difference = compareQuantiles(first.*which, sorted, percent / 100.0);
                    if (difference == Difference::TooFew && which == &Sample::all && !first.all.empty()) {
                        const Duration before = first.all[(first.all.size() * percent + 99) / 100 - 1];
                        difference = tailDiffers(first, sample, std::min(before, value), std::max(before, value))
                                         ? Difference::Real
                                         : difference;
                    }
                    return {formatDuration(value), toMilliseconds(value), difference};
                });
        }
    }

    std::vector<Row> rows;

private:
    const std::vector<Sample> &m_samples;
};

std::vector<Row> figuresOf(const std::vector<Sample> &samples)
{
    using S = const Sample &;
    FigureTable table(samples);
    table.add("calls", Tr::tr("Calls"), [](S sample, S) { return countCell(sample.summary.calls); });
    if (std::ranges::any_of(samples, [](S sample) { return sample.summary.effectCount > 0; }))
        table.add("effects", Tr::tr("Effects in the lab"), [](S sample, S first) {
            return sample.summary.effectCount
                       ? countCell(*sample.summary.effectCount,
                                   first.summary.effectCount.value_or(*sample.summary.effectCount) ==
                                           sample.summary.effectCount
                                       ? Difference::None
                                       : Difference::Real)
                       : Cell{"–"};
        });
    table.add("success_rate", Tr::tr("Success rate"),
              [](S sample, S first) { return shareCell(sample.success(), first.success()); });
    table.add("goodput", Tr::tr("Successes a second"), [](S sample, S first) {
        return Cell{QString::number(sample.summary.goodput, 'f', 1), sample.summary.goodput,
                    compareRates(first.rate, sample.rate)};
    });
    table.add("attempts_per_call", Tr::tr("Attempts per call"), [](S sample, S first) {
        return Cell{QString::number(sample.summary.attemptsPerCall(), 'f', 2), sample.summary.attemptsPerCall(),
                    compareMeans(first.attempts, sample.attempts)};
    });
    table.add("connections", Tr::tr("Connections opened"), [](S sample, S first) {
        return countCell(sample.summary.connections, sample.summary.connections == first.summary.connections
                                                         ? Difference::None
                                                         : compareMeans(first.connections, sample.connections));
    });
    table.add("reuse", Tr::tr("Connection reuse"),
              [](S sample, S first) { return shareCell(sample.reuse(), first.reuse()); });
    table.addLatencies("", Tr::tr("Latency p%1"), &Sample::all);
    table.add("max_ms", Tr::tr("Slowest call"), [](S sample, S first) {
        if (sample.all.empty() || first.all.empty())
            return Cell{"–"};
        const auto [low, high] = std::minmax(first.all.back(), sample.all.back());
        return Cell{formatDuration(sample.all.back()), toMilliseconds(sample.all.back()),
                    tailDiffers(first, sample, low, high) ? Difference::Real : Difference::TooFew};
    });
    if (std::ranges::any_of(samples, [](S sample) { return !sample.firstEvents.empty(); })) {
        table.addLatencies("first_event_", Tr::tr("First event p%1"), &Sample::firstEvents);
        table.addLatencies("event_gap_", Tr::tr("Longest gap p%1"), &Sample::longestGaps);
    }
    table.add("cold_calls", Tr::tr("Cold calls (new connection)"),
              [](S sample, S) { return countCell(std::ssize(sample.cold)); });
    table.addLatencies("cold_", Tr::tr("Cold p%1"), &Sample::cold);
    table.add("warm_calls", Tr::tr("Warm calls (reused connection)"),
              [](S sample, S) { return countCell(std::ssize(sample.warm)); });
    table.addLatencies("warm_", Tr::tr("Warm p%1"), &Sample::warm);
    return table.rows;
}

Row warningsOf(const Runs &runs)
{
    Row row{"warnings", Tr::tr("Warnings")};
    for (const auto &run : runs) {
        const QStringList codes = warningCodes(findingsOf(*run));
        row.cells.push_back({codes.isEmpty() ? "–" : codes.join(", "), codes.size(), Difference::None, codes});
    }
    return row;
}

std::vector<Row> differingSettings(const Runs &runs, const SettingRelevance &relevance)
{
    std::vector<Row> rows;
    const auto add = [&](const QString &key, const std::function<QString(const Scenario &)> &text) {
        Row row{key, key};
        for (const auto &run : runs)
            row.cells.push_back({text(run->scenario)});
        if (std::ranges::count(row.cells, row.cells[0].text, &Cell::text) < std::ssize(runs))
            rows.push_back(row);
    };
    for (const Setting &setting : allSettings()) {
        if (setting.key != "notes" && setting.section() != "cure")
            add(setting.key, [&](const Scenario &scenario) { return setting.text(scenario).replace('\n', "; "); });
    }
    QMap<QString, QString> variables;
    for (const auto &run : runs)
        variables.insert(run->scenario.vars);
    for (const QString &name : variables.keys())
        add("vars." + name, [&](const Scenario &scenario) { return scenario.vars.value(name); });
    std::ranges::stable_sort(rows, {}, [&](const Row &row) { return relevance.rankOf(row.key); });
    return rows;
}

/// Effects and lost calls come first, then whatever changed by the largest factor. Throughput mostly follows from the
/// rest.
double importanceOf(const Row &row, std::size_t run)
{
    const Cell &cell = row.cells[run];
    if (!QStringList{"effects", "success_rate", "goodput", "attempts_per_call", "connections", "p50_ms", "p99_ms",
                     "max_ms"}
             .contains(row.key) ||
        !cell.value || !row.cells[0].value)
        return 0;
    const double factor = std::abs(std::log((*cell.value + 0.01) / (*row.cells[0].value + 0.01)));
    const bool isLargeTail = (row.key == "p99_ms" || row.key == "max_ms") && factor > std::log(5) &&
                             std::abs(*cell.value - *row.cells[0].value) > 250;
    if (cell.difference != Difference::Real && !(cell.difference == Difference::TooFew && isLargeTail))
        return 0;
    return row.key == "effects"        ? 300
           : row.key == "success_rate" ? 200
           : isLargeTail               ? 100
           : row.key == "goodput"      ? factor / 3
                                       : factor;
}

/// A run of a few calls can show a duplicate or its absence, and no difference in the figures.
QStringList warningChanges(const Row &warnings, std::size_t run)
{
    const auto onlyIn = [&](std::size_t one, std::size_t other) {
        QStringList codes = warnings.cells[one].items;
        codes.removeIf([&](const QString &code) { return warnings.cells[other].items.contains(code); });
        return codes.join(", ");
    };
    QStringList changes;
    if (const QString gone = onlyIn(0, run); !gone.isEmpty())
        changes << Tr::tr("no longer warns of %1").arg(gone);
    if (const QString added = onlyIn(run, 0); !added.isEmpty())
        changes << Tr::tr("now warns of %1").arg(added);
    return changes;
}

Verdict verdictOn(const Comparison &comparison, const Runs &runs)
{
    QStringList sentences;
    for (std::size_t run = 1; run < runs.size(); ++run) {
        std::vector<Row> rows = comparison.figures;
        std::ranges::stable_sort(rows, std::greater(), [run](const Row &row) { return importanceOf(row, run); });
        QStringList changes;
        bool tooFew = false;
        QString seen;
        for (const Row &row : rows) {
            if (importanceOf(row, run) > 0 && changes.size() < 3)
                changes << (row.cells[run].difference == Difference::Real
                                ? Tr::tr("%1 %2 → %3")
                                : Tr::tr("%1 %2 → %3, which rests on very few calls"))
                               .arg(row.label, row.cells[0].text, row.cells[run].text);
            if (row.key == "success_rate" && row.cells[run].difference == Difference::TooFew)
                seen = ' ' + Tr::tr("%1 %2 → %3").arg(row.label, row.cells[0].text, row.cells[run].text) + '.';
            tooFew = tooFew || (row.key == "p50_ms" &&
                                (!row.cells[run].value || row.cells[run].difference == Difference::TooFew));
        }
        if (tooFew)
            changes += warningChanges(*std::ranges::find(rows, "warnings", &Row::key), run);
        const QString &label = comparison.labels[static_cast<qsizetype>(run)];
        sentences << (!changes.isEmpty() ? Tr::tr("%1 against A: %2.").arg(label, changes.join("; "))
                      : tooFew ? Tr::tr("%1 against A: too few calls to tell a difference from noise; make more calls.")
                                         .arg(label) +
                                     seen
                               : Tr::tr("%1 against A: the differences are within noise.").arg(label));
    }
    const bool stopped = std::ranges::any_of(runs, [](const auto &run) { return run->stopped && !run->watched; });
    const auto keyOf = [](const auto &run) {
        return run->calls.empty() || (!run->labUrl.isEmpty() && !run->scenario.idempotency.usesStore())
                   ? std::nullopt
                   : run->calls.front().key;
    };
    QStringList caveats;
    if (stopped)
        caveats << Tr::tr("A run was stopped early, so its figures are partial.");
    if (keyOf(runs[0]) && std::ranges::count(runs, keyOf(runs[0]), keyOf) > 1)
        caveats << Tr::tr("The runs share an idempotency key, so a later one may have been answered from the first. "
                          "Use a key per call.");
    return {caveats.isEmpty() ? Tone::Neutral : Tone::Warning,
            sentences.isEmpty() ? Tr::tr("There is only one run, and nothing to compare it with.")
                                : sentences.join('\n'),
            caveats.join(' ')};
}

} // namespace

QString Comparison::Cell::marked() const
{
    if (text.isEmpty())
        return "–";
    return difference == Difference::Noise ? "≈ " + text : difference == Difference::TooFew ? "? " + text : text;
}

std::vector<QStringList> Comparison::table() const
{
    std::vector<QStringList> rows{QStringList(QString()) + labels};
    for (const auto *part : {&settings, &figures}) {
        for (const Row &row : *part) {
            rows.emplace_back(row.label);
            for (const Cell &cell : row.cells)
                rows.back() << cell.marked().simplified();
        }
    }
    return rows;
}

QString Comparison::legend()
{
    return Tr::tr("Compared with run A: ≈ means within noise; ? means too few calls to tell.");
}

Comparison compareRuns(const Runs &runs)
{
    std::vector<Sample> samples;
    for (const auto &run : runs)
        samples.emplace_back(*run);
    SettingRelevance relevance;
    for (const auto &run : runs)
        relevance.add(*run);
    Comparison comparison{.settings = differingSettings(runs, relevance), .figures = figuresOf(samples)};
    comparison.settingsInUse = static_cast<int>(std::ranges::count_if(comparison.settings, [&](const Row &row) {
        return relevance.rankOf(row.key) != SettingRelevance::Rank::Unused;
    }));
    comparison.figures.insert(comparison.figures.begin() + 1, warningsOf(runs));
    for (std::size_t i = 0; i < runs.size(); ++i) {
        comparison.labels << QChar(static_cast<char16_t>('A' + i));
        const Row *apart = comparison.settings.empty() ? nullptr : comparison.settings.data();
        const auto others = static_cast<int>(comparison.settings.size()) - 1;
        const QString rest = others > 0 ? ' ' + Tr::tr("and %n other setting(s)", nullptr, others) : QString();
        comparison.names << (apart ? apart->key + '=' + apart->cells[i].marked().left(40) + rest
                                   : runs[i]->started.toString(Qt::ISODate));
        comparison.latencies.push_back(std::move(samples[i].all));
    }
    comparison.verdict = verdictOn(comparison, runs);
    return comparison;
}

QJsonObject Comparison::toJson() const
{
    QJsonArray runs;
    for (qsizetype i = 0; i < labels.size(); ++i) {
        QJsonObject chosen;
        QJsonObject values;
        QJsonObject differences;
        for (const Row &row : settings)
            chosen.insert(row.key, row.cells[i].text);
        for (const Row &row : figures) {
            const Cell &cell = row.cells[i];
            values.insert(row.key, row.key == "warnings" ? QJsonArray::fromStringList(cell.items)
                                   : cell.value          ? QJsonValue(*cell.value)
                                                         : QJsonValue());
            if (cell.difference != Difference::None)
                differences.insert(row.key, nameOf(cell.difference));
        }
        runs.append(QJsonObject{
            {"label", labels[i]}, {"settings", chosen}, {"figures", values}, {"against_first", differences}});
    }
    return {{"format", 1}, {"verdict", verdict.sentence}, {"runs", runs}};
}

} // namespace stallscope
