#include "core/scenario/examples.h"

#include "core/base/files.h"
#include "core/scenario/scenario_file.h"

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

} // namespace stallscope
