#pragma once

#include "core/base/worker.h"
#include "core/net/socket.h"
#include "core/net/tls_context.h"

#include <QHash>

#include <mutex>

namespace stallscope {

/// A lab server on a thread of its own, so that its work never delays the client's clock.
class Lab {
public:
    static Result<std::unique_ptr<Lab>> start(const LabSettings &settings, quint32 seed);

    /// With no slash at the end.
    QString url() const { return (m_tls ? "https://" : "http://") + m_endpoint.text(); }
    const std::optional<TlsContext> &tls() const { return m_tls; }

    /// Tells the lab which call is about to send from a port, so that it need not guess from headers.
    void expect(quint16 clientPort, int call);

private:
    Endpoint m_endpoint;
    std::optional<TlsContext> m_tls;
    std::mutex m_mutex;
    QHash<quint16, int> m_callers;
    Worker m_worker{"lab"};
};

} // namespace stallscope
