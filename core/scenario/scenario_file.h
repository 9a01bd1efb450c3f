#pragma once

#include "core/scenario/scenario.h"
#include "core/scenario/toml_bridge.h"

#include <QJsonObject>

namespace stallscope {

constexpr int scenarioFormat = 1;

/// `path` names the text in messages, and relative paths in it start from that file's folder.
Result<Scenario> parseScenario(const QString &text, const QString &path,
                               const std::shared_ptr<const Scenario> &shared = {});
Result<Scenario> scenarioFromEntries(std::vector<TomlEntry> entries, const QString &path);
/// The file alone, whatever workspace it is in.
Result<Scenario> loadScenario(const QString &path);

/// `content` is the file's bytes.
Result<Scenario> decodeScenario(const QByteArray &content, const QString &path,
                                const std::shared_ptr<const Scenario> &shared = {});
/// `text` in the encoding that a file's `content` has.
QByteArray encodedLike(const QByteArray &content, const QString &text);
constexpr qint64 scenarioSizeLimit = 16 * mebibyte;

/// Only what the user set. Paths are made relative to `folder` unless that is empty.
QString scenarioText(const Scenario &scenario, const QString &folder = {});
/// A scenario file's bytes, changed no more than it takes to mean `scenario` when they stand at `path`.
Result<QByteArray> editedScenarioFile(const QByteArray &content, const Scenario &scenario, const QString &path);

/// So that it means the same files from any folder.
Scenario withAbsolutePaths(Scenario scenario);

/// Every setting with its resolved value, as a run file holds them.
QJsonObject scenarioToJson(const Scenario &scenario);
Result<Scenario> scenarioFromJson(const QJsonObject &object);

} // namespace stallscope
