#include "core/scenario/examples.h"

#include "core/base/files.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/setting.h"

namespace stallscope {

QStringList exampleNames()
{
    return QString::fromUtf8(*readFile(":/examples.txt", mebibyte)).simplified().split(' ');
}

Result<Scenario> loadExample(const QString &name)
{
    auto scenario = loadScenario(":/examples/" + name + ".toml");
    if (scenario) {
        for (Source &source : scenario->chosen)
            source = {};
    }
    return scenario;
}

bool dropExampleLabels(Scenario &scenario, bool withMistakes)
{
    if (scenario.name.isEmpty() && scenario.notes.isEmpty())
        return false;
    static const std::vector<Scenario> examples = [] {
        std::vector<Scenario> all;
        for (const QString &name : exampleNames())
            all.push_back(*loadExample(name));
        return all;
    }();
    for (const Scenario &example : examples) {
        if ((scenario.name != example.name && scenario.notes != example.notes) ||
            scenario.request.url == example.request.url)
            continue;
        QStringList keys{"name", "notes", "cure.label", "cure.set"};
        if (withMistakes && !scenario.request.url.contains("{{lab}}"))
            keys << "retry.unsafe" << "retry.replay_stale" << "inject.script" << "pool.habit" << "idempotency.key";
        for (const QString &key : keys) {
            if (setting(key).read(scenario) == setting(key).read(example))
                resetSetting(scenario, setting(key));
        }
        return true;
    }
    return false;
}

} // namespace stallscope
