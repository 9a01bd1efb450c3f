#pragma once

#include "core/scenario/scenario.h"

#include <span>

namespace stallscope {

using Variables = QMap<QString, QString>;

/// A folder of scenarios, and what its stallscope.toml gives them all.
struct Workspace {
    static constexpr QLatin1String fileName{"stallscope.toml"};

    /// The nearest one at or above a file or folder, if there is one that has the same owner.
    static Result<std::optional<Workspace>> around(const QString &path);

    /// What lies beneath each scenario in this environment. An empty name is the usual one.
    Result<std::shared_ptr<const Scenario>> shared(const QString &environment) const;
    /// Writes its environments, variables, paths and usual environment into its file, and leaves the rest as it is.
    Status save() const;
    QString path() const { return folder + '/' + fileName; }
    QString title() const;

    QString folder;
    Scenario settings;
    QString usualEnvironment;
    QMap<QString, Variables> environments;
};

/// A scenario file over its workspace, if it has one.
Result<Scenario> loadInWorkspace(const QString &path, const QString &environment = {});

/// The scenario files in a folder and beneath it, in the order of their paths. Other programs' TOML files are left out.
Result<QStringList> scenarioFilesIn(const QString &folder);

/// A needed scenario, resolved.
struct NeededScenario {
    QString path;
    Scenario scenario;
};

/// All that a scenario needs, directly or not, each once and after what it needs itself.
/// Of the scenarios that have run `earlier` in its folder, the latest to capture each variable that it uses comes
/// first.
Result<std::vector<NeededScenario>> neededBy(const Scenario &scenario, std::span<const NeededScenario> earlier = {});

} // namespace stallscope
