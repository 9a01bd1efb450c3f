#pragma once

#include "core/client/client_setup.h"
#include "core/server/call_grouper.h"
#include "core/server/catching/connection_allowlist.h"
#include "core/server/drill_stage.h"
#include "core/server/handed_out_tokens.h"
#include "core/server/journal.h"
#include "core/server/mirrored_trust.h"
#include "core/server/script_cursor.h"
#include "core/server/unopened_hosts.h"
#include "core/server/watch_faults.h"
#include "core/transport/dialer.h"

namespace stallscope {

struct ProxySetup {
    Scenario scenario; ///< For the way to the upstream, and the names of the key and request id headers.
    ClientSetup client;
    std::optional<HttpUrl> upstream; ///< Makes us a base URL for it.
    Endpoint listenAt{QHostAddress::LocalHost};
    bool admitsOtherUsers = false;
    bool catchesConnections = false; ///< Those of the command, under the filter.
    QString whyNotCaught;            ///< If the system stands in the way of that.
    bool forgetsPins = false;
    WatchFaults faults;

    // These are for a drill.
    std::optional<ConnectionAllowlist> allowlist; ///< If set we answer every request, and pass none on.
    bool stallsTls = false;                       ///< No handshake is ever answered.
    std::optional<DrilledCall> drilled;
    RecordedReplies replies;
};

/// What all connections of the watching proxy share, on its thread.
struct ProxyContext {
    ProxyContext(ProxySetup given, Journal &shared, quint32 seed);

    Duration now() const { return recorder.clock().now(); }
    /// The values of the variables that look secret, among these NAME=VALUE, are redacted for the rest of the run.
    void learnSecretsOf(const QStringList &environment);

    ProxySetup setup;
    Journal &journal;
    Recorder recorder;
    Resolver resolver;
    ClientPolicy tunnelling; ///< As the scenario's, but it asks a proxy for a tunnel.
    TransportContext forPlain;
    TransportContext forTunnels;
    MirroredTrust trust;
    UnopenedHosts unopened;
    HandedOutTokens tokens;
    CallGrouper grouper;
    ScriptPlayer player;
    Origin own;
    int drilledRequests = 0; ///< To the endpoint of `setup.drilled`.
};

} // namespace stallscope
