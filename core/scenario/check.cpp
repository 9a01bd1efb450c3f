#include "core/scenario/check.h"
#include <QJsonArray>
#include <cmath>

#include "core/base/names.h"
#include "core/base/tr.h"
#include "core/base/units.h"
#include "core/http/credentials.h"

namespace stallscope {

namespace {

QStringList runFigures()
{
    QStringList figures{"succeeded", "attempts_per_call", "no"};
    for (const char *measure : {"", "first_event.", "event_gap."}) {
        for (const char *quantile : {"p50", "p90", "p95", "p99", "p99.9", "max"})
            figures << QString(measure) + quantile;
    }
    return figures;
}

/// Reads it from the start of `text`, and leaves the rest there.
Result<Relation> takeRelation(QString &text, Relation last)
{
    static const QRegularExpression sign(R"(\A\s*([=!<>]+|[a-z]+\b)?\s*)");
    const auto match = sign.match(text);
    const auto relation = fromName<Relation>(match.captured(1));
    if (!relation || *relation > last)
        return Problem{Tr::tr("it needs one of %1 in place of \"%2\"")
                           .arg(allNames<Relation>().mid(0, static_cast<int>(last) + 1).join(' '), text.trimmed())};
    text = text.mid(match.capturedLength()).trimmed();
    return *relation;
}

Result<double> numberIn(const QString &text, double most)
{
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    if (!isNumber || !(number >= 0 && number <= most))
        return Problem{Tr::tr("\"%1\" is not a number from 0 to %2").arg(text, QString::number(most, 'f', 0))};
    return number;
}

Result<RunCheck> readRunCheck(QString text)
{
    static const QRegularExpression word(R"(\A\s*([\w.]*))");
    const auto match = word.match(text);
    QString name = match.captured(1);
    text = text.mid(match.capturedLength());
    if (!runFigures().contains(name))
        return Problem{Tr::tr("\"%1\" is not a run metric that can be checked; did you mean %2?")
                           .arg(name, nearestName(name, runFigures()))};
    if (name == "no")
        return RunCheck{.figure = RunCheck::Figure::NoFinding, .finding = text.trimmed()};

    const auto relation = takeRelation(text, Relation::Above);
    if (!relation)
        return relation.error();
    RunCheck check{.relation = *relation};
    if (name.startsWith("first_event") || name.startsWith("event_gap")) {
        check.figure = name.startsWith("first_event") ? RunCheck::Figure::FirstEvent : RunCheck::Figure::EventGap;
        name = name.section('.', 1);
    }
    if (name.startsWith('p') || name == "max") {
        const auto bound = parseDuration(text);
        if (!bound)
            return bound.error();
        check.quantile = name == "max" ? 1 : name.mid(1).toDouble() / 100;
        check.bound = toMilliseconds(*bound);
        return check;
    }
    const bool isShare = name == "succeeded" && text.endsWith('%');
    check.figure = isShare               ? RunCheck::Figure::SucceededShare
                   : name == "succeeded" ? RunCheck::Figure::SucceededCount
                                         : RunCheck::Figure::AttemptsPerCall;
    const auto bound = isShare ? numberIn(text.chopped(1).trimmed(), 100) : numberIn(text, 1e9);
    if (!bound)
        return bound.error();
    if (check.figure == RunCheck::Figure::SucceededCount && *bound != std::floor(*bound))
        return Problem{Tr::tr("write a share with %, such as 99%, or a whole number of calls")};
    check.bound = *bound;
    return check;
}

Result<ResponseCheck> readResponseCheck(QString text)
{
    if (text.contains("{{"))
        return Problem{Tr::tr("a check takes no variables")};
    const auto field = ResponseField::take(text);
    const auto relation = field ? takeRelation(text, Relation::Exists) : field.error();
    if (!relation)
        return relation.error();
    if (text.isEmpty() != (*relation == Relation::Exists))
        return Problem{text.isEmpty() ? Tr::tr("the value is missing") : Tr::tr("nothing may follow \"exists\"")};

    QJsonValue wanted = parseJsonValue(text.toUtf8());
    if (wanted.isUndefined())
        wanted = text.size() > 1 && text.startsWith('\'') && text.endsWith('\'') ? text.mid(1).chopped(1) : text;
    const bool orders = *relation >= Relation::AtMost && *relation <= Relation::Above;
    if ((orders || (field->kind == ResponseField::Kind::Status && *relation <= Relation::Above)) && !wanted.isDouble())
        return Problem{Tr::tr("\"%1\" is not a number").arg(text)};
    return ResponseCheck{*field, *relation, wanted, wanted.isString() ? wanted.toString() : text};
}

template <typename Check>
Result<Check> quoting(const QString &text, const Result<Check> &check)
{
    return check ? check : Problem{Tr::tr("in the check \"%1\": %2").arg(text, check.error().message)};
}

} // namespace

bool holds(double actual, Relation relation, double wanted)
{
    return std::array{actual == wanted, actual != wanted, actual <= wanted, actual >= wanted,
                      actual<wanted, actual> wanted}
        .at(static_cast<std::size_t>(relation));
}

Result<RunCheck> RunCheck::parse(const QString &text)
{
    return quoting(text, readRunCheck(text));
}

Result<ResponseCheck> ResponseCheck::parse(const QString &text)
{
    return quoting(text, readResponseCheck(text));
}

CheckOutcome ResponseCheck::judge(const ResponseParts &response) const
{
    const auto value = field.valueIn(response);
    const bool inBody = field.kind == ResponseField::Kind::Body || field.kind == ResponseField::Kind::Json;
    // A number that was redacted leaves JSON that cannot be read.
    const bool isRedacted =
        value ? plainText(*value).contains(redactedMark())
              : inBody && response.json().isUndefined() && response.body.contains(redactedMark().toUtf8());
    if (!isRedacted && !(inBody && response.isCut))
        return passedIf(passes(response));
    const bool partSuffices = relation == Relation::Exists || relation == Relation::Contains;
    return partSuffices && passes(response) ? CheckOutcome::Passed : CheckOutcome::Unknown;
}

bool ResponseCheck::passes(const ResponseParts &response) const
{
    const auto value = field.valueIn(response);
    if (!value || relation == Relation::Exists)
        return static_cast<bool>(value);
    if (relation == Relation::Contains)
        return value->isArray() ? value->toArray().contains(wanted) : plainText(*value).contains(wantedText);

    // Headers and bodies are text, whatever they look like. JSON has types, and "7" is not 7.
    const bool isText = field.kind == ResponseField::Kind::Header || field.kind == ResponseField::Kind::Body;
    if (relation == Relation::Equal || relation == Relation::Unequal)
        return (isText ? value->toString().trimmed() == wantedText : *value == wanted) == (relation == Relation::Equal);
    const QJsonValue number = isText ? parseJsonValue(value->toString().toUtf8()) : *value;
    return number.isDouble() && holds(number.toDouble(), relation, wanted.toDouble());
}

QString ResponseCheck::actualIn(const ResponseParts &response) const
{
    const auto value = field.valueIn(response);
    if (!value)
        return value.error().message;
    const QString text = jsonText(*value);
    const QString shown = text.size() > 200 ? text.left(200) + "…" : text;
    return field.kind == ResponseField::Kind::Body && response.isCut
               ? Tr::tr("%1, of which only the start was kept").arg(shown)
               : shown;
}

QString settingForCheck(const QString &text)
{
    static const QRegularExpression word(R"(\w*)");
    const QString nearest = nearestName(word.match(text.trimmed()).captured(),
                                        runFigures() + QStringList{"status", "body", "header", "json"});
    return runFigures().contains(nearest) ? "checks.run" : "checks.response";
}

} // namespace stallscope
