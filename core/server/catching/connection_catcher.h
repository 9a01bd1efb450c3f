#pragma once

#include "core/net/roots_file.h"
#include "core/server/catching/connection_allowlist.h"
#include "core/server/catching/paused_call.h"
#include "core/server/catching/supervisor.h"

#include <QCache>

#include <functional>
#include <thread>

namespace stallscope {

/// Takes the paused calls of one command and its descendants, on a thread of its own, and lets most proceed at once.
class ConnectionCatcher {
public:
    using Call = std::shared_ptr<PausedCall>;
    /// They are called on its thread.
    struct Handlers {
        /// A TCP socket is to be connected.
        std::function<void(const Call &, const Endpoint &)> connecting;
        /// A file of certificates is to be read.
        std::function<void(const Call &, const RootsFile &, bool closesOnExec)> readingRoots;
        std::function<void(const QString &)> hint;
        std::function<void(const QString &)> missed; ///< Connections pass unseen, for this reason.
    };

    /// Connections to `own` are left alone.
    ConnectionCatcher(Endpoint own, std::optional<ConnectionAllowlist> allowlist, Handlers handlers);
    ~ConnectionCatcher();
    Q_DISABLE_COPY_MOVE(ConnectionCatcher)

    Supervision supervision() const { return {m_childsEnd.get(), m_allowlist.has_value()}; }

private:
    void run();
    void takeConnect(const Call &call);
    void leaveUnseen(const Call &call, const QString &why) const;
    void takeGetPeerName(const Call &call);
    void takeOpen(const Call &call, int folder, std::size_t pathArgument) const;
    void takeExec(const Call &call) const;

    Endpoint m_own;
    std::optional<ConnectionAllowlist> m_allowlist;
    Handlers m_handlers;
    Descriptor m_ourEnd;
    Descriptor m_childsEnd;
    QCache<quint64, QByteArray> m_peers{100'000}; ///< What each socket was meant to connect to, by inode.
    std::thread m_thread;
};

/// Whether running this file would change who the user is, which the filter forbids.
bool needsOtherIdentity(const QString &executable);

} // namespace stallscope
