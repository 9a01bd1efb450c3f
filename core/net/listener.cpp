#include "core/net/listener.h"

namespace stallscope {

Result<std::unique_ptr<Listener>, SocketError> Listener::open(const Endpoint &local, Accepted accepted)
{
    auto socket = Socket::bind(local);
    if (!socket)
        return socket.error();
    if (const auto error = socket->listen(65535))
        return *error;
    return std::make_unique<Listener>(std::move(*socket), std::move(accepted));
}

Listener::Listener(Socket socket, Accepted accepted)
    : m_socket(std::move(socket)), m_endpoint(m_socket.local()), m_accepted(std::move(accepted)),
      m_notifier(m_socket.descriptor(), QSocketNotifier::Read)
{
    QObject::connect(&m_notifier, &QSocketNotifier::activated, &m_notifier, [this] { acceptAll(); });
}

void Listener::acceptAll()
{
    // Bounded, so that a flood of connections cannot starve those already open.
    for (int turn = 0; turn < 256; ++turn) {
        auto socket = m_socket.accept();
        if (!socket) {
            // The connection stays in the backlog, so the notifier would fire without end.
            m_notifier.setEnabled(false);
            QTimer::singleShot(20ms, &m_notifier, [this] { m_notifier.setEnabled(true); });
            return m_accepted(std::move(socket));
        }
        if (!socket->isOpen())
            return;
        m_accepted(std::move(socket));
    }
}

} // namespace stallscope
