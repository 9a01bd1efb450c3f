#pragma once

#include "core/scenario/scenario.h"

#include <QJsonObject>

namespace stallscope {

constexpr int scenarioFormat = 1;

/// `path` names the text in messages, and relative paths in it start from that file's folder.
Result<Scenario> parseScenario(const QString &text, const QString &path);
Result<Scenario> loadScenario(const QString &path);

/// Only what the user set. Paths are made relative to `folder` unless that is empty.
QString scenarioText(const Scenario &scenario, const QString &folder = {});
Status saveScenario(const Scenario &scenario, const QString &path);

/// So that it means the same files from any folder.
Scenario withAbsolutePaths(Scenario scenario);

/// Every setting with its resolved value, as a run file holds them.
QJsonObject scenarioToJson(const Scenario &scenario);
Result<Scenario> scenarioFromJson(const QJsonObject &object);

} // namespace stallscope
