#include "core/client/call_reply.h"

namespace stallscope {

QNetworkRequest requestFor(PreparedCall call)
{
    QNetworkRequest request(QUrl::fromEncoded(call.order.request.url.text()));
    request.setAttribute(PreparedCall::attribute,
                         QVariant::fromValue(std::make_shared<const PreparedCall>(std::move(call))));
    return request;
}

QNetworkReply *sendPrepared(QNetworkAccessManager &manager, const QNetworkRequest &request, const QByteArray &method)
{
    // sendCustomRequest() copies the request's attributes, which takes 2 KB for as long as the call lasts.
    QIODevice *const noDevice = nullptr;
    return method == "GET"    ? manager.get(request)
           : method == "POST" ? manager.post(request, noDevice)
           : method == "PUT"  ? manager.put(request, noDevice)
                              : manager.sendCustomRequest(request, method);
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

void CallReply::start(std::shared_ptr<Caller> caller, const PreparedCall &prepared)
{
    m_ended = prepared.ended;
    start(std::move(caller), prepared.order, nullptr);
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
    if (m_ended)
        m_ended(call, response);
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
