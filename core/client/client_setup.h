#pragma once

#include "core/client/key_store.h"
#include "core/transport/destination.h"

namespace stallscope {

/// What a redirect may take to another machine.
struct HopConsent {
    bool reads = true;
    bool writes = true;
    bool file = true; ///< The body's.
};

/// What a policy refers to outside itself, looked up and checked: proxies, certificates and the key store.
struct ClientSetup {
    /// Without `needsTls`, the files of `[tls]` are still read if there are any.
    static Result<ClientSetup> make(const Scenario &scenario, const Environment &environment, bool needsTls);

    Routes routes;
    TlsSettings tlsSettings;       ///< With their variables filled in.
    std::optional<TlsContext> tls; ///< It trusts nothing yet, unless `tls.ca_file` is set.
    std::optional<StoreAddress> store;
    Redactor redactor;
    HopConsent consent;
};

/// The problems that lie between the settings of a policy, each of which is fine by itself.
Status checkPolicy(const Scenario &scenario);

} // namespace stallscope
