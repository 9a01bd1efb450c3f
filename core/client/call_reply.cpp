#include "core/client/call_reply.h"

namespace stallscope {

QNetworkRequest requestFor(PreparedCall call)
{
    QNetworkRequest request(QUrl::fromEncoded(call.order.request.url.text()));
    request.setAttribute(PreparedCall::attribute,
                         QVariant::fromValue(std::make_shared<const PreparedCall>(std::move(call))));
    return request;
}

CallReply::CallReply(QNetworkAccessManager &manager, QNetworkAccessManager::Operation operation,
                     const QNetworkRequest &request)
    : QNetworkReply(&manager), m_notify({}, [this] { notify(); })
{
    setOperation(operation);
    setRequest(request);
    setUrl(request.url());
    QIODevice::open(ReadOnly | Unbuffered);
}

CallReply::CallReply(QNetworkAccessManager &manager, std::shared_ptr<Caller> caller,
                     std::shared_ptr<const PreparedCall> prepared)
    : QNetworkReply(&manager), m_prepared(std::move(prepared)), m_notify({}, [this] { notify(); })
{
    start(std::move(caller), m_prepared->order, nullptr);
}

void CallReply::notify()
{
    finish();
    Reactor::ofThisThread()->dispose(this);
    if (m_prepared->finished)
        m_prepared->finished();
}

void CallReply::start(std::shared_ptr<Caller> caller, CallOrder order, CallReader *reader)
{
    m_caller = std::move(caller);
    m_call = &m_caller->add(std::move(order), reader, [this](const Call &call, const RawResponse &response) {
        m_call = nullptr;
        callEnded(call, response);
        notifySoon();
    });
    m_call->start();
}

void CallReply::callEnded(const Call &call, const RawResponse &response)
{
    if (m_prepared->ended)
        m_prepared->ended(call, response);
}

void CallReply::abort()
{
    if (m_call)
        m_call->cancel();
}

void CallReply::abandon()
{
    if (CallTask *task = std::exchange(m_call, nullptr)) {
        task->disown();
        task->cancel();
    }
}

void CallReply::finish()
{
    if (isFinished())
        return;
    setFinished(true);
    emit finished();
}

} // namespace stallscope
