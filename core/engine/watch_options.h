#pragma once

#include "core/server/proxy_context.h"

namespace stallscope {

/// What a user asks `watch` for, as typed.
struct WatchOptions {
    QString upstream;
    QString port;
    QString script;
    QString match;
    QStringList command;
    QString catching; ///< Empty for the best way that there is.
    QString bind;
    bool admitsOtherUsers = false;
    bool forgetsPins = false;
};

/// `route` has the settings for the way to the upstream.
Result<ProxySetup> proxySetupFor(const WatchOptions &order, Scenario route);
/// What the user must agree to, if the faults could make the program repeat a write on another machine.
std::optional<QString> harmOfFaults(const ProxySetup &setup);

} // namespace stallscope
