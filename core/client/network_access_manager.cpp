#include "core/client/stallscope/network_access_manager.h"

#include "core/client/streaming_reply.h"
#include "core/report/report.h"

#include <QEvent>

namespace stallscope {
namespace {

/// A download may rightly take hours, and a program written for Qt's manager does not expect it to be cut short. Every
/// phase still has its own limit.
Scenario managerDefaults()
{
    Scenario settings;
    settings.timeouts[Limit::Attempt].reset();
    settings.timeouts[Limit::Deadline].reset();
    return settings;
}

bool tell(const Status &status, QString *error)
{
    if (!status && error)
        *error = status.error().text();
    return bool(status);
}

} // namespace

NetworkAccessManager::NetworkAccessManager(QObject *parent)
    : QNetworkAccessManager(parent), m_state(std::make_shared<ManagerState>(managerDefaults()))
{
}

NetworkAccessManager::~NetworkAccessManager()
{
    // Or ending one call would hand its connection to the next, and send a request that nobody will hear of.
    if (const auto caller = m_state->currentCaller())
        caller->pool().freeze();
    while (auto *reply = findChild<QNetworkReply *>({}, Qt::FindDirectChildrenOnly))
        delete reply;
    m_state.reset();
    Reactor::disposeNow();
}

bool NetworkAccessManager::configure(const QStringList &settings, QString *error)
{
    return tell(m_state->configure(settings), error);
}

bool NetworkAccessManager::saveTrace(const QString &path, QString *error)
{
    const auto trace = m_state->trace();
    return tell(trace ? saveRun(*trace, path) : trace.error(), error);
}

void NetworkAccessManager::clearConnectionCache()
{
    if (const auto caller = m_state->currentCaller())
        caller->pool().retireAll(CloseReason::ClientClosed);
    QNetworkAccessManager::clearConnectionCache();
}

void NetworkAccessManager::clearAccessCache()
{
    m_state->logins.clear();
    m_state->proxyLogins.clear();
    clearConnectionCache();
    QNetworkAccessManager::clearAccessCache();
}

QNetworkReply *NetworkAccessManager::createRequest(Operation operation, const QNetworkRequest &request, QIODevice *body)
{
    if (const auto prepared = request.attribute(PreparedCall::attribute).value<std::shared_ptr<const PreparedCall>>()) {
        auto caller = *m_state->caller();
        m_state->tidy();
        return new CallReply(*this, std::move(caller), prepared);
    }
    const QString scheme = request.url().scheme();
    if (scheme.startsWith("preconnect-http")) {
        // connectToHost() is a hint, and a connection of the base class's would never be used.
        auto *reply = new CallReply(*this, operation, request);
        reply->deleteLater();
        return reply;
    }
    if (scheme != "http" && scheme != "https")
        return QNetworkAccessManager::createRequest(operation, request, body);
    auto *reply = new StreamingReply(*this, m_state, operation, request, body);
    m_state->tidy();
    return reply;
}

bool NetworkAccessManager::event(QEvent *event)
{
    if (event->type() == QEvent::ThreadChange)
        m_state->dropCaller();
    return QNetworkAccessManager::event(event);
}

} // namespace stallscope
