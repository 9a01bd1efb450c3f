#include "core/engine/engine.h"

#include "core/base/tr.h"
#include "core/client/call_reply.h"
#include "core/policy/classify.h"

namespace stallscope {

namespace {

/// How much of a body `checks.response` and `[capture]` see.
constexpr qint64 checkedBody = 16 * mebibyte;

} // namespace

Engine::Engine(Setup setup)
    : m_setup(std::move(setup)), m_caller(adoptPlan()),
      m_load(m_plan.scenario.load, clock(),
             {[this](std::optional<Duration> due) { startCall(due); }, m_setup.keepsUp,
              [this] { QMetaObject::invokeMethod(this, &Engine::finishIfOver, Qt::QueuedConnection); }}),
      m_reporter(clock(), [this] { sendBatch(false); })
{
    m_caller.context().observer = this;
    m_caller.context().transport.inspectsLocalServer = !m_setup.lab;
    m_caller.context().cookies = m_plan.environment.cookies;
    if (m_setup.renewLogin)
        m_renewal.emplace(clock(), m_setup.renewLogin, std::bind_front(&Engine::resend, this));
    if (!m_setup.journalFolder.isEmpty())
        m_journal.emplace(m_setup.journalFolder);
    for (const QString &check : m_plan.scenario.checks.response)
        m_checks.push_back(*ResponseCheck::parse(check));
    if (!m_checks.empty()) {
        for (const QString &check : m_plan.redactor.scenario(m_plan.scenario).checks.response)
            m_tallies.push_back({check});
    }
    if (Lab *lab = m_setup.lab) {
        lab->journal().useClock(clock());
        // The lab has another port on every run, and is one origin all the same.
        m_caller.context().claimOrigin = "lab";
        // It shares our descriptors, and one that it cannot get would look like a silent server.
        m_caller.context().transport.mostConnections = std::max((raiseDescriptorLimit() - 64) / 2, 1);
        m_caller.context().transport.sending = [lab](quint16 port, AttemptRef attempt) {
            lab->journal().expect(port, attempt);
        };
    }
}

Caller &Engine::adoptPlan()
{
    ManagerState &state = ManagerState::of(m_manager);
    state.adopt(m_plan.scenario, m_plan, m_setup.seed);
    return *state.currentCaller();
}

void Engine::start()
{
    m_load.start();
    sendBatch(false);
}

void Engine::sendBatch(bool last)
{
    TraceUpdate update = m_caller.recorder().takeUpdate();
    update.breaker = m_caller.breaker().takeChanges();
    update.lag = std::max<Duration>(update.now - m_reportDue, 0s);
    // A batch looks at every call under way, so while many hang and nothing happens there are fewer.
    const Duration rest = update.calls.empty() ? 500us * static_cast<int>(m_caller.callsUnderWay()) : 0us;
    m_reportDue = update.now + std::clamp<Duration>(rest, 33ms, 250ms);
    last ? m_reporter.cancel() : m_reporter.set(m_reportDue);
    m_setup.report({std::move(update), m_tallies, m_load.missedStarts(), m_journal ? m_journal->count() : 0,
                    m_journalProblem, last ? m_login : std::nullopt, std::exchange(m_unredacted, {}),
                    m_renewal && m_renewal->refusesValidLogins(), last});
}

RunValues Engine::valuesOf(int call) const
{
    return m_plan.fixedValues.value_or(
        RunValues{call, m_setup.lab ? m_setup.lab->url() : QString(), m_salt, QDateTime::currentMSecsSinceEpoch()});
}

void Engine::adoptLogin(const Result<Plan> &renewed)
{
    if (m_over)
        return;
    if (!renewed)
        return m_renewal->failed();
    m_setup.plan.request = renewed->request;
    m_request.reset();
    m_caller.context().cookies = renewed->environment.cookies;
    m_caller.recorder().redactor().addSecretsOf(renewed->redactor);
    m_renewal->renewed();
}

void Engine::adoptCredential(const Credential &credential)
{
    m_setup.credential = credential;
    credential.hideFrom(m_caller.recorder().redactor());
}

Status Engine::sign(HttpRequest &request)
{
    return m_setup.credential ? m_setup.credential->addTo(request, m_plan.signIn->auth) : Done{};
}

void Engine::resend(CallTask &call, const QString &why)
{
    if (m_setup.credential)
        call.noteSignIn();
    const auto kept = m_values.find(call.record().id);
    const auto request = m_plan.request.build(kept == m_values.end() ? valuesOf(call.record().id) : kept->second);
    request ? call.sendInstead(*request, why) : call.conclude();
}

Result<QNetworkRequest> Engine::requestOf(const RunValues &values)
{
    const auto request = m_plan.request.build(values);
    if (!request)
        return request.error();
    CallOrder order(*request, m_plan.scenario);
    if (m_plan.scenario.idempotency.key == KeyMode::Fixed)
        order.fixedKey = *m_plan.request.fixedKey(values);
    if (!m_plan.scenario.capture.isEmpty())
        order.bodyKept = checkedBody;
    for (const ResponseCheck &check : m_checks) {
        if (check.field.kind == ResponseField::Kind::Body || check.field.kind == ResponseField::Kind::Json)
            order.bodyKept = checkedBody;
    }
    return requestFor({.order = order, .finished = [this] { m_load.callEnded(); }});
}

void Engine::startCall(std::optional<Duration> due)
{
    ++m_started;
    if (!m_request || m_plan.request.variesByCall()) {
        const RunValues values = valuesOf(m_started);
        if (m_renewal)
            m_values[m_started] = values;
        const auto request = requestOf(values);
        if (!request) {
            // The plan tried the first call and the last; only a number in between, or a vanished file, gets here.
            Call &call = m_caller.recorder().startCall().change();
            call.end = call.start;
            call.reason = Reason::NotTransient;
            callEnding(call, {});
            QMetaObject::invokeMethod(this, [this] { m_load.callEnded(); }, Qt::QueuedConnection);
            return;
        }
        m_request = *request;
    }
    m_due = due;
    ManagerState::send(m_manager, *m_request);
}

void Engine::callStarting(Call &call)
{
    call.start = m_due.value_or(call.start);
    if (m_renewal)
        m_renewal->callStarting(call.id);
}

void Engine::noticeSuspension()
{
    if (m_suspensions == RunningTime::suspensionCount())
        return;
    const auto all = RunningTime::suspensions();
    m_suspensions = all.size();
    m_lastSuspension = clock().instantOf(all.back().at);
    // Their other ends may be long gone, and a call that died on one would be blamed on the server.
    m_caller.pool().retireAll(CloseReason::Suspended);
}

Status Engine::attemptStarting(const Call &call, const HttpRequest &request, const std::optional<QString> &key)
{
    noticeSuspension();
    if (!m_journal || !isWrite(request.method))
        return Done{};
    const Status noted =
        m_journalProblem
            ? *m_journalProblem
            : m_journal->note({call.id, clock().now(), request.method,
                               m_caller.recorder().redactor().recurring(request.url.text()), call.requestId, key});
    if (!noted) {
        m_journalProblem = noted.error();
        m_load.stop();
    }
    return noted;
}

bool Engine::attemptEnded(CallTask &call, const HttpUrl &url, const RawResponse &response)
{
    const Attempt &attempt = call.record().attempts.back();
    if (m_started == 1 || !m_plan.scenario.capture.isEmpty())
        m_cookies.take(url, response.headers);
    noteUnredacted(call.record(), response);
    if (m_renewal && m_renewal->holdsBack(call))
        return true;
    const auto enough = m_plan.scenario.load.stopAfterFailures;
    if (!enough || !attempt.failed())
        return false;
    const bool spansGap = RunningTime::suspensionCount() != m_suspensions || m_lastSuspension >= attempt.start;
    if (!(spansGap && attempt.error) && ++m_failures >= *enough)
        m_load.stop();
    return false;
}

void Engine::noteUnredacted(const Call &call, const RawResponse &response)
{
    static const QByteArray mark = redactedMark().toUtf8();
    const Boxed<Message> &record = call.attempts.back().response;
    if (call.id > Unredacted::mostInRun || !record ||
        !(record->headers.contains(mark) || record->body.contains(mark)) || m_unredactedLeft-- <= 0)
        return;
    m_unredacted.push_back(
        {{call.id, static_cast<int>(call.attempts.size()) - 1},
         {call.attempts.back().status.value_or(0), response.headers, response.body.left(Recorder::bodyCap)}});
}

void Engine::noteLogin(const Call &call, const RawResponse &response)
{
    if (!call.succeeded || (m_login && m_plan.scenario.capture.isEmpty()))
        return;
    m_login = Login::from(m_plan.scenario, {*call.status, response.headers, response.body,
                                            call.attempts.back().response->size > response.body.size()});
    if (*m_login) {
        (*m_login)->cookies = m_cookies;
        (*m_login)->server = m_plan.origin;
        (*m_login)->origin = m_plan.request.usesLab() ? "lab" : m_plan.origin.text();
    }
}

void Engine::callEnding(Call &call, const RawResponse &response)
{
    noteLogin(call, response);
    if (m_renewal)
        m_renewal->callEnded(call.id);
    m_values.erase(call.id);
    if (m_checks.empty())
        return;
    const Message *message =
        !call.attempts.empty() && call.attempts.back().response ? &*call.attempts.back().response : nullptr;
    const ResponseParts parts{call.status.value_or(0), response.headers, response.body,
                              message && message->size > response.body.size()};
    const auto redacted = [&] {
        return ResponseParts{
            parts.status, headersOf(*message),
            message->cut ? m_caller.recorder().redactor().body(parts.body, !parts.isCut) : message->body, parts.isCut};
    };
    call.failedCheck = !tallyResponse(m_tallies, m_checks, call, parts, redacted);
}

void Engine::stop()
{
    m_load.stop();
    m_caller.cancelAll();
}

void Engine::finishIfOver()
{
    if (!m_load.isOver() || std::exchange(m_over, true))
        return;
    m_caller.pool().closeAll(CloseReason::RunEnded);
    sendBatch(true);
}

} // namespace stallscope
