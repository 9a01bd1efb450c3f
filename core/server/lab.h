#pragma once

#include "core/base/worker.h"
#include "core/net/tls_context.h"
#include "core/server/journal.h"

namespace stallscope {

class LabServer;

/// A lab server on a thread of its own, so that its work never delays the client's clock.
class Lab : public ObservingServer {
public:
    enum class Client { Ours, Watched };

    static Result<std::unique_ptr<Lab>> start(const Scenario &scenario, quint32 seed, const Redactor &redactor,
                                              Client client);

    /// With no slash at the end.
    const QString &url() const { return m_url; }
    const std::optional<TlsContext> &tls() const { return m_tls; }
    Journal &journal() override { return m_journal; }

    /// Whether a write, perhaps of a client that has gone, is still waiting for its effect.
    bool hasPendingWrites() const;
    void stop() override;

private:
    QString m_url;
    std::optional<TlsContext> m_tls;
    Journal m_journal;
    LabServer *m_server = nullptr; ///< Touched on the worker only.
    Worker m_worker{"lab"};
};

} // namespace stallscope
