#pragma once

#include "core/net/routes.h"
#include "core/net/tls_context.h"

namespace stallscope {

/// How connections are made.
struct DialPlan {
    Routes routes;
    std::optional<TlsContext> tls; ///< Absent if no https can be met.
    Http2Mode http2 = Http2Mode::Auto;
    QString peerName;              ///< What the certificate must name, if not the host.
    QByteArray excusedCertificate; ///< In DER. It is taken whatever its faults.
};

/// Attempts share connections if all of this is the same.
struct Destination {
    Origin origin;
    std::shared_ptr<const DialPlan> plan;
    bool http1Only = false;
    bool hidesCertificate = false; ///< Ours, from an origin that a redirect led to.

    Http2Mode http2() const { return http1Only ? Http2Mode::Off : plan->http2; }
    bool operator<(const Destination &other) const
    {
        return std::tie(plan, http1Only, hidesCertificate, origin) <
               std::tie(other.plan, other.http1Only, other.hidesCertificate, other.origin);
    }
};

} // namespace stallscope
