#pragma once

#include "core/scenario/scenario.h"

#include <QCommandLineParser>

namespace stallscope {

/// The options that shape a scenario: -X, -H, -d, --set and the like.
void addScenarioOptions(QCommandLineParser &parser);

/// Only those for TLS, proxies and addresses, and --set.
void addRouteOptions(QCommandLineParser &parser);
void addCheckOption(QCommandLineParser &parser);
/// Adds those of --check to the scenario's own.
Status applyChecks(Scenario &scenario, const QCommandLineParser &parser);

enum class Cured { IfAsked, Never };
/// `source` is a file, an example's name or a URL. The options are laid over it in the order given.
Result<Scenario> scenarioFrom(const QString &source, const QCommandLineParser &parser, Cured cured = Cured::IfAsked);
/// Lays the options over a scenario that is already at hand.
Result<Scenario> withOptions(Scenario base, const QCommandLineParser &parser, Cured cured = Cured::IfAsked);
/// A file may be someone else's; a URL is the user's own, and an example ours.
bool mayBeForeign(const QString &source);

Result<std::optional<quint32>> seedFrom(const QCommandLineParser &parser);

} // namespace stallscope
