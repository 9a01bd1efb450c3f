#pragma once

#include "core/client/client_setup.h"
#include "core/net/certificate_authority.h"
#include "core/server/call_grouper.h"
#include "core/server/journal.h"
#include "core/server/script_cursor.h"
#include "core/server/watch_faults.h"
#include "core/transport/dialer.h"

namespace stallscope {

struct ProxySetup {
    Scenario scenario; ///< For the way to the upstream, and the names of the key and request id headers.
    ClientSetup client;
    std::optional<HttpUrl> upstream; ///< Makes us a base URL for it.
    quint16 port = 0;
    WatchFaults faults;
    bool offline = false;   ///< No server is dialled, so every request needs a step that answers it.
    bool stallsTls = false; ///< No handshake is ever answered.
    /// The client is known to call each endpoint once, so a further request is a retry whatever it holds.
    bool oneCallAnEndpoint = false;
};

/// What all connections of the watching proxy share, on its thread.
struct ProxyContext {
    ProxyContext(ProxySetup given, Journal &shared, quint32 seed);

    Duration now() const { return recorder.clock().now(); }

    ProxySetup setup;
    Journal &journal;
    Recorder recorder;
    Resolver resolver;
    ClientPolicy tunnelling; ///< As the scenario's, but it asks a proxy for a tunnel.
    TransportContext forPlain;
    TransportContext forTunnels;
    CertificateAuthority authority;
    CallGrouper grouper;
    ScriptPlayer player;
    Origin own;
    std::optional<std::pair<QByteArray, Duration>>
        lostWrite; ///< The endpoint of the last write with no reply, and when.
};

} // namespace stallscope
