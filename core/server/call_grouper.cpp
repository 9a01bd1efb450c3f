#include "core/server/call_grouper.h"

#include "core/policy/classify.h"
#include <QCryptographicHash>
#include <QRegularExpression>

namespace stallscope {
namespace {

/// An equal request after a longer gap than this counts as a new call.
constexpr Duration longestRetryGap = 2min;
constexpr std::size_t mostKnownCalls = 10'000;

std::optional<QByteArray> unquoted(std::optional<QByteArray> value)
{
    if (value && value->size() > 1 && value->startsWith('"') && value->endsWith('"'))
        value = value->mid(1).chopped(1);
    return value && !value->isEmpty() ? value : std::nullopt;
}

/// Nobody retries a 404; asking again is polling.
bool invitesRetry(const AttemptResult &result)
{
    return result.error || result.status >= 500 ||
           std::ranges::count(std::array{408, 409, 425, 429}, result.status.value_or(0)) > 0;
}

bool keepsPace(Duration gap, std::optional<Duration> usual)
{
    return usual > 20ms && std::chrono::abs(gap - *usual) < *usual / 5 + 5ms;
}

} // namespace

QByteArray CallGrouper::fingerprintOf(const HttpRequest &request)
{
    const QByteArray &url = request.url.text();
    if (request.body.isEmpty() && !url.contains('?'))
        return request.method + url;
    static const QRegularExpression fresh(
        R"(\b\d{4}-\d\d-\d\d[T +]\d\d(?::|%3A)\d\d(?::|%3A)[\d.]+|\b1[6-9]\d{8}\.\d+|)"
        R"re((?i:\b(?:\w*(?:timestamp|nonce|signature|idempotency_?key|request_?id)|ts|time|sig|attempt|retry|\w+_at)\b)"?\s*[:=]\s*"?[^"&,}\s]*)re");
    QByteArray text = url + '\n' + request.body;
    if (const QByteArray *type = firstHeader(request.headers, "content-type"); type && type->contains("boundary="))
        text.replace(type->mid(type->indexOf("boundary=") + 9).split(';').first().replace('"', ""), "");
    return request.method +
           QCryptographicHash::hash(QString::fromLatin1(text).remove(fresh).toLatin1(), QCryptographicHash::Sha1);
}

CallGrouper::Clues CallGrouper::cluesIn(const Headers &headers, const Scenario &names, const QByteArray &method,
                                        const QByteArray &target, QByteArray fingerprint)
{
    return {unquoted(findHeader(headers, names.idempotency.header.toUtf8())),
            unquoted(findHeader(headers, names.http.requestIdHeader.toUtf8())), method + ' ' + target,
            std::move(fingerprint)};
}

CallGrouper::Known *CallGrouper::byIds(const Clues &clues)
{
    // One id may stand for a whole job of many calls.
    for (const bool byKey : {true, false}) {
        const auto &id = byKey ? clues.key : clues.requestId;
        const auto known = id ? m_byId.constFind((byKey ? m_byKey : m_byRequestId).value(*id)) : m_byId.cend();
        if (known != m_byId.cend() && (*known)->clues.endpoint == clues.endpoint && (byKey || !(*known)->succeeded))
            return &**known;
    }
    return nullptr;
}

CallGrouper::Known *CallGrouper::byFailure(const Clues &clues, Duration now)
{
    const Pace *pace = m_paces.object(clues.fingerprint);
    while (m_failed.contains(clues.fingerprint)) {
        Known &known = *m_byId[m_failed[clues.fingerprint].first()];
        const Duration gap = now - *known.failedAt;
        if (gap <= longestRetryGap &&
            !(pace && (keepsPace(gap, pace->pause) || keepsPace(now - known.start, pace->period))))
            return &known;
        unlist(known);
    }
    return nullptr;
}

void CallGrouper::notePace(const Clues &clues, Duration now)
{
    if (isWrite(clues.endpoint.left(clues.endpoint.indexOf(' '))))
        return;
    if (!m_paces.contains(clues.fingerprint))
        m_paces.insert(clues.fingerprint, new Pace);
    Pace &pace = *m_paces[clues.fingerprint];
    if (const auto success = std::exchange(pace.lastSuccess, {})) {
        pace.pause = now - *success;
        pace.period = now - pace.lastStart;
    }
    pace.lastStart = now;
}

void CallGrouper::unlist(const Known &known)
{
    if (const auto failed = m_failed.find(known.clues.fingerprint);
        failed != m_failed.end() && failed->removeOne(known.call) && failed->isEmpty())
        m_failed.erase(failed);
    if (known.clues.key && m_byKey.value(*known.clues.key) == known.call)
        m_byKey.remove(*known.clues.key);
    if (known.clues.requestId && m_byRequestId.value(*known.clues.requestId) == known.call)
        m_byRequestId.remove(*known.clues.requestId);
}

AttemptRef CallGrouper::place(const Clues &clues, Duration now)
{
    Known *known = byIds(clues);
    if (known)
        known->keepsItsIds = known->clues.key == clues.key;
    else
        known = byFailure(clues, now);
    if (!known) {
        known = &m_calls.emplace_back(Known{.call = ++m_lastCall, .start = now});
        m_byId.insert(known->call, std::prev(m_calls.end()));
    }
    unlist(*known);
    notePace(clues, now);
    m_calls.splice(m_calls.end(), m_calls, m_byId[known->call]);
    known->clues = clues;
    known->failedAt.reset();
    if (clues.key)
        m_byKey.insert(*clues.key, known->call);
    if (clues.requestId)
        m_byRequestId.insert(*clues.requestId, known->call);
    return {known->call, known->attempts++};
}

void CallGrouper::noteEnd(int call, const AttemptResult &result, Duration now)
{
    if (!m_byId.contains(call))
        return;
    Known &known = *m_byId[call];
    known.succeeded = result.isSuccess();
    if (Pace *pace = invitesRetry(result) ? nullptr : m_paces.object(known.clues.fingerprint))
        pace->lastSuccess = now;
    if (invitesRetry(result) && !known.keepsItsIds && !std::exchange(known.failedAt, now))
        m_failed[known.clues.fingerprint].append(call);
}

std::vector<int> CallGrouper::forgetOldCalls()
{
    std::vector<int> forgotten;
    for (; m_calls.size() > mostKnownCalls; m_calls.pop_front()) {
        unlist(m_calls.front());
        m_byId.remove(forgotten.emplace_back(m_calls.front().call));
    }
    return forgotten;
}

} // namespace stallscope
