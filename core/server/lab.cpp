#include "core/server/lab.h"

#include "core/server/lab_server.h"

namespace stallscope {

Result<std::unique_ptr<Lab>> Lab::start(const Scenario &scenario, quint32 seed, const Redactor &redactor, Client client)
{
    auto lab = std::make_unique<Lab>();
    if (scenario.lab.isSecure()) {
        const auto tls = TlsContext::selfSigned(QHostAddress(scenario.lab.address));
        if (!tls)
            return tls.error();
        lab->m_tls = *tls;
    }
    Result<QString> url = Problem();
    lab->m_worker.call([&] {
        lab->m_server =
            new LabServer({scenario, seed, redactor, client == Client::Watched}, lab->m_tls, lab->m_journal);
        lab->m_server->setParent(lab->m_worker.context());
        url = lab->m_server->open();
    });
    if (!url)
        return url.error();
    lab->m_url = *url;
    return lab;
}

bool Lab::hasPendingWrites() const
{
    bool pending = false;
    m_worker.call([&] { pending = m_server->hasPendingWrites(); });
    return pending;
}

void Lab::stop()
{
    m_worker.call([this] {
        m_server->hasPendingWrites();
        m_server->stop();
    });
}

} // namespace stallscope
