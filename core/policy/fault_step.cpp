#include "core/policy/fault_step.h"

#include "core/base/step_words.h"
#include "core/base/tr.h"

namespace stallscope {

QStringList optionsOf(Fault fault)
{
    switch (fault) {
    case Fault::Latency:
        return {"delay", "times"};
    case Fault::Throttle:
        return {"rate", "times"};
    case Fault::Reset:
    case Fault::Freeze:
        return {"after", "times"};
    default:
        return {"times"};
    }
}

Result<FaultStep> parseFaultStep(const QString &text)
{
    FaultStep step;
    const auto action = [&](const QString &word) -> Status {
        const auto fault = fromName<Fault>(word);
        if (!fault)
            return Problem{Tr::tr("\"%1\" is not one of: %2").arg(word, allNames<Fault>().join(", "))};
        step.fault = *fault;
        return Done{};
    };
    const auto option = [&](const QString &name, QString value) {
        if (name == "delay")
            return assign(step.delay, parseDuration(value));
        if (name == "rate")
            return assign(step.rate, parseSize(value.remove("/s")));
        return name == "after" ? assign(step.after, parseSize(value)) : assign(step.times, parseWhole(value, 1, 1000));
    };
    if (const Status read = readStep(text, {action, [&] { return optionsOf(step.fault); }, option}); !read)
        return read.error();
    if (step.rate == 0)
        return Problem{Tr::tr("it must be above 0; for none, freeze the connection"), "rate"};
    return step;
}

QString faultStepText(const FaultStep &step)
{
    QStringList words{nameOf(step.fault)};
    if (step.fault == Fault::Latency)
        words << "delay=" + durationSetting(step.delay);
    if (step.fault == Fault::Throttle)
        words << "rate=" + sizeSetting(step.rate);
    if (step.after)
        words << "after=" + sizeSetting(*step.after);
    if (step.times > 1)
        words << "times=" + QString::number(step.times);
    return words.join(' ');
}

FaultStep faultFor(const std::vector<FaultStep> &script, std::size_t index)
{
    FaultStep chosen;
    std::size_t covered = 0;
    for (auto step = script.begin(); step != script.end() && covered <= index; ++step) {
        covered += step->times;
        chosen = *step;
    }
    chosen.times = 1;
    return chosen;
}

} // namespace stallscope
