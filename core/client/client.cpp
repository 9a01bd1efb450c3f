#include "core/client/stallscope/client.h"

#include "core/base/tr.h"
#include "core/client/caller.h"
#include "core/diagnosis/wording.h"
#include "core/net/socket.h"
#include "core/scenario/setting.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace stallscope {

namespace {

Result<Plan> clientPlan(const QStringList &settings)
{
    // The rest describe one request or one experiment, which a client does not have.
    static const QRegularExpression forClients(
        R"(\A(?!request\.(method|url|headers|body)|idempotency\.value|auth\.|load\.|lab\.|cure\.|name|notes))");
    Scenario scenario;
    for (const QString &entry : settings) {
        const QString key = entry.section('=', 0, 0).trimmed().toLower();
        if (!key.contains(forClients))
            return Problem{Tr::tr("a client does not take this setting"), key};
        if (const Status applied = applyText(scenario, key, entry.section('=', 1)); !applied)
            return applied.error();
    }
    // Any call may be to https, and any may bring a key for the store.
    scenario.request.url = "https://localhost";
    if (scenario.idempotency.key == KeyMode::Off)
        scenario.request.headers << scenario.idempotency.header + ": key";
    return Plan::make(scenario);
}

Result<CallTask::Order> orderFor(const Plan &plan, const Client::Request &request)
{
    Scenario scenario = plan.scenario;
    scenario.request.url = Template::literal(request.url.toString(QUrl::FullyEncoded));
    scenario.request.headers.clear();
    for (const auto &[name, value] : request.headers)
        scenario.request.headers << Template::literal(name + ": " + value);
    // The template sees the body only to check it and to guess its type.
    scenario.request.body = Template::literal(QString::fromLatin1(request.body));
    scenario.idempotency.value = Template::literal(request.idempotencyKey.value_or("-"));
    if (const Status applied = applyValue(scenario, "request.method", QString(request.method)); !applied)
        return applied.error();
    scenario.request.headers.removeIf(
        [](const QString &line) { return line.startsWith("content-length:", Qt::CaseInsensitive); });

    const auto made = RequestTemplate::make(scenario, plan.environment);
    auto built = made ? made->build({}) : made.error();
    if (!built)
        return built.error();
    built->body = request.body;
    const auto key = made->fixedKey({});
    if (!key)
        return key.error();
    if ((request.idempotencyKey || scenario.idempotency.key != KeyMode::Off) &&
        findHeader(built->headers, scenario.idempotency.header.toUtf8()))
        return Problem{Tr::tr("give the key as Request::idempotencyKey, not as a header")};
    return CallTask::Order{*built, request.idempotencyKey ? std::optional(*key) : std::nullopt,
                           request.deadline ? *request.deadline : scenario.timeouts[Limit::Deadline]};
}

Client::Response responseOf(const Call &call, const RawResponse &raw)
{
    const Attempt *last = call.attempts.empty() ? nullptr : &call.attempts.back();
    Client::Response response{.succeeded = call.succeeded,
                              .outcome = static_cast<Client::Outcome>(call.outcome),
                              .reason = nameOf(*call.reason),
                              .attempts = static_cast<int>(call.attempts.size()),
                              .status = call.status.value_or(0),
                              .body = raw.body,
                              .bodyCut =
                                  last && last->response && (last->error || last->response->size > raw.body.size()),
                              .requestId = call.requestId.value_or("")};
    if (!call.succeeded)
        response.error =
            (last ? resultText(*last) : call.storeNote) + " (" + reasonLabel({.reason = *call.reason}) + ')';
    for (const Header &header : raw.headers)
        response.headers.append({header.name, header.value});
    return response;
}

} // namespace

struct Client::Parts : QObject {
    explicit Parts(Plan made) : plan(std::move(made)), caller(plan, QRandomGenerator::global()->generate()) {}

    /// From the event loop, so that the callback is free to destroy the client.
    void deliver(const std::function<void(const Response &)> &finished, const Response &response)
    {
        QMetaObject::invokeMethod(
            this,
            [this, finished, response] {
                // Nobody reads this trace, and taking it frees the records that have ended.
                caller.recorder().takeUpdate();
                caller.breaker().takeChanges();
                finished(response);
            },
            Qt::QueuedConnection);
    }

    Plan plan;
    Caller caller;
};

Client::Client(std::unique_ptr<Parts> parts) : m_parts(std::move(parts)) {}
Client::~Client() = default;

std::unique_ptr<Client> Client::create(const QStringList &settings, QString *error)
{
    auto plan = clientPlan(settings);
    if (!plan) {
        if (error)
            *error = plan.error().text();
        return nullptr;
    }
    if (plan->scenario.tls.verify && plan->scenario.tls.caFile.isEmpty())
        plan->tls->trustSystem();
    auto parts = std::make_unique<Parts>(std::move(*plan));
    parts->caller.dialContext().bodyKept = 64 * mebibyte;
    return std::unique_ptr<Client>(new Client(std::move(parts)));
}

Client::CallId Client::send(const Request &request, std::function<void(const Response &)> finished)
{
    auto order = orderFor(m_parts->plan, request);
    if (!order) {
        m_parts->deliver(finished, {.reason = "bad_request", .error = order.error().text()});
        return 0;
    }
    const int id = m_parts->caller.recorder().startCall().id;
    m_parts->caller.start(
        id, std::move(*order),
        [parts = m_parts.get(), finished = std::move(finished)](const Call &call, const RawResponse &raw) {
            parts->deliver(finished, responseOf(call, raw));
        });
    return id;
}

void Client::cancel(CallId call)
{
    m_parts->caller.cancel(call);
}

} // namespace stallscope
