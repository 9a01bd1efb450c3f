#include "core/lab/lab.h"

#include "core/lab/lab_server.h"

namespace stallscope {

Result<std::unique_ptr<Lab>> Lab::start(const LabSettings &settings, quint32 seed)
{
    auto lab = std::make_unique<Lab>();
    const Endpoint local{QHostAddress::LocalHost};
    if (settings.tls || settings.listener == ListenerMode::TlsStall) {
        const auto tls = TlsContext::forServer(local.address);
        if (!tls)
            return tls.error();
        lab->m_tls = *tls;
    }
    Result<Endpoint> opened = Problem();
    lab->m_worker.call([&] {
        auto *server = new LabServer(settings, seed, lab->m_tls, [self = lab.get()](quint16 port) {
            const std::scoped_lock lock(self->m_mutex);
            return self->m_callers.value(port);
        });
        server->setParent(lab->m_worker.context());
        opened = server->open(local);
    });
    if (!opened)
        return opened.error();
    lab->m_endpoint = *opened;
    return lab;
}

void Lab::expect(quint16 clientPort, int call)
{
    const std::scoped_lock lock(m_mutex);
    m_callers.insert(clientPort, call);
}

} // namespace stallscope
