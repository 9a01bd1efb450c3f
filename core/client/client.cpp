#include "core/client/stallscope/client.h"

#include "core/client/call_reply.h"
#include "core/client/manager_state.h"
#include "core/client/qt_request.h"

#include <QHash>

namespace stallscope {
namespace {

Result<CallOrder> clientOrder(const Client::Request &request, const Scenario &settings)
{
    QNetworkRequest wrapped(request.url);
    Client::Headers headers = request.headers;
    headers.removeIf([](const auto &header) { return header.first.toLower() == "content-length"; });
    wrapped.setAttribute(QNetworkRequest::CustomVerbAttribute, request.method.toUpper());
    wrapped.setAttribute(NetworkAccessManager::RawHeadersAttribute, QVariant::fromValue(headers));
    if (request.idempotencyKey)
        wrapped.setAttribute(NetworkAccessManager::IdempotencyKeyAttribute, *request.idempotencyKey);
    const auto converted = orderOf(QNetworkAccessManager::CustomOperation, wrapped, nullptr, settings);
    if (!converted)
        return converted.error();
    // Redirects and logins follow a run's rules, not Qt's.
    CallOrder order(converted->request, settings);
    order.request.body = request.body;
    order.fixedKey = converted->fixedKey;
    order.bodyKept = 64 * mebibyte;
    if (request.deadline)
        order.timeouts[Limit::Deadline] = *request.deadline;
    order.request.addUrlLogin();
    order.request.addUsualHeaders(settings.http.compression, settings.http.expectContinue.has_value());
    return order;
}

Client::Response responseOf(const Call &call, const RawResponse &raw)
{
    const Attempt *last = call.attempts.empty() ? nullptr : &call.attempts.back();
    Client::Response response{.succeeded = call.succeeded,
                              .outcome = static_cast<Client::Outcome>(call.outcome),
                              .reason = nameOf(*call.reason),
                              .error = errorOf(call, false).text,
                              .attempts = static_cast<int>(call.attempts.size()),
                              .status = call.status.value_or(0),
                              .body = raw.body,
                              .bodyCut =
                                  last && last->response && (last->error || last->response->size > raw.body.size()),
                              .requestId = call.requestId.value_or("")};
    for (const Header &header : raw.headers)
        response.headers.append({header.name, header.value});
    return response;
}

} // namespace

struct Client::Parts {
    NetworkAccessManager manager;
    QHash<CallId, QNetworkReply *> replies;
    CallId lastCall = 0;
};

Client::Client(std::unique_ptr<Parts> parts) : m_parts(std::move(parts)) {}

Client::~Client() = default;

std::unique_ptr<Client> Client::create(const QStringList &settings, QString *error)
{
    auto parts = std::make_unique<Parts>();
    // A whole response is waited for here, so the limits on it are those of a run.
    ManagerState::of(parts->manager) = ManagerState();
    if (!parts->manager.configure(settings, error))
        return nullptr;
    ManagerState::of(parts->manager).dialPlans().ownTls();
    return std::unique_ptr<Client>(new Client(std::move(parts)));
}

Client::CallId Client::send(const Request &request, std::function<void(const Response &)> finished)
{
    NetworkAccessManager &manager = m_parts->manager;
    ManagerState &state = ManagerState::of(manager);
    const auto response = std::make_shared<Response>();
    // From the event loop, and with nothing of ours below it, so that the callback is free to destroy the client.
    const auto deliver = [&manager, response, finished = std::move(finished)] {
        QMetaObject::invokeMethod(&manager, [=] { finished(*response); }, Qt::QueuedConnection);
    };
    const auto order = clientOrder(request, state.settings());
    if (!order) {
        *response = {.reason = "bad_request", .error = order.error().text()};
        deliver();
        return 0;
    }
    (*state.caller())->recorder().redactor().addSecretsOf(order->request);
    const auto keep = [response](const Call &call, const RawResponse &raw) { *response = responseOf(call, raw); };
    const CallId id = ++m_parts->lastCall;
    const auto forget = [parts = m_parts.get(), id, deliver] {
        parts->replies.remove(id);
        deliver();
    };
    m_parts->replies.insert(id, ManagerState::send(manager, requestFor({*order, keep, forget})));
    return id;
}

void Client::cancel(CallId call)
{
    if (QNetworkReply *reply = m_parts->replies.value(call))
        reply->abort();
}

} // namespace stallscope
