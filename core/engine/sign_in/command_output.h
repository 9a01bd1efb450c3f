#pragma once

#include "core/base/result.h"
#include "core/base/units.h"

#include <QProcessEnvironment>

#include <functional>

namespace stallscope {

struct ShellCommand {
    QString text;
    QString folder; ///< Empty for ours.
    QProcessEnvironment variables;
    Duration limit{};
};

/// `done` comes once, from the event loop, unless `owner` has gone by then, which kills the command and its children.
/// The problem quotes what it wrote to standard error, and never its output.
void readCommandOutput(const ShellCommand &command, QObject *owner,
                       std::function<void(const Result<QByteArray> &)> done);

} // namespace stallscope
