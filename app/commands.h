#pragma once

#include "app/console.h"

#include <QCommandLineParser>

// Each command is given the arguments after its name.
namespace stallscope {

Exit runCommand(const QStringList &arguments);
Exit labCommand(const QStringList &arguments);
Exit showCommand(const QStringList &arguments);
Exit examplesCommand(const QStringList &arguments);
Exit settingsCommand(const QStringList &arguments);
/// Makes the application object itself, since it alone needs a display.
Exit windowCommand(int argc, char **argv);

/// Parses a command's arguments, of which `operands` are not options. Gives a status if the command is over:
/// after --help, or after a mistake has been reported.
std::optional<Exit> parseArguments(QCommandLineParser &parser, const QStringList &arguments, const QString &usage,
                                   int operands);

} // namespace stallscope
