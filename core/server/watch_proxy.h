#pragma once

#include "core/base/worker.h"
#include "core/server/proxy_context.h"

namespace stallscope {

/// Stands between someone else's client and its servers, on loopback and on a thread of its own.
class WatchProxy : public ObservingServer {
public:
    static Result<std::unique_ptr<WatchProxy>> start(ProxySetup setup, quint32 seed);

    /// With no slash at the end.
    const QString &url() const { return m_url; }
    const QByteArray &authorityDer() const { return m_authority; }
    /// For the requests that come from now on.
    void setFaults(const WatchFaults &faults);
    Journal &journal() override { return m_journal; }
    void stop() override;

private:
    class Server;

    QString m_url;
    QByteArray m_authority;
    Journal m_journal;
    Server *m_server = nullptr; ///< Touched on the worker only.
    Worker m_worker{"proxy"};
};

} // namespace stallscope
