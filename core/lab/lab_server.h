#pragma once

#include "core/lab/lab_session.h"
#include "core/lab/script_cursor.h"
#include "core/net/listener.h"

#include <unordered_map>

namespace stallscope {

/// The server that misbehaves on demand. It lives on one thread.
class LabServer : public QObject, private LabSession::Host {
public:
    /// Says which call is using a client port. Called on the lab's thread.
    using Identify = std::function<int(quint16 clientPort)>;

    LabServer(LabSettings settings, quint32 seed, std::optional<TlsContext> tls, Identify identify);

    Result<Endpoint> open(const Endpoint &local);

private:
    LabStep stepFor(const Http1Head &head, quint16 clientPort) override;
    void sessionEnded(LabSession &session) override;
    void accept(Socket socket);
    Result<Endpoint, SocketError> openWithoutAccepting(const Endpoint &local);

    struct Place {
        ScriptCursor cursor;
        quint64 draws = 0;
    };

    LabSettings m_settings;
    quint32 m_seed;
    std::optional<TlsContext> m_tls;
    Identify m_identify;
    Clock m_clock;
    std::unique_ptr<Listener> m_listener;
    std::vector<Socket> m_held;
    std::unordered_map<QObject *, Owned<Task>> m_sessions;
    std::unordered_map<int, Place> m_places; ///< By call; 0 when all share one.
};

} // namespace stallscope
