#include "core/engine/watcher.h"

#include "core/base/step_words.h"
#include "core/base/tr.h"
#include "core/engine/send_journal.h"
#include "core/engine/watched_calls.h"
#include "core/policy/classify.h"
#include "core/server/lab.h"

#include <QDir>

namespace stallscope {
namespace {

/// What a command sent with its last breath may still be on its way through us.
constexpr Duration longestDrain = 2s;

} // namespace

Watcher::Watcher(const Scenario &scenario, std::optional<quint32> seed) : Recording(Redactor().scenario(scenario), seed)
{
}

Watcher::~Watcher() = default;

Result<std::unique_ptr<Watcher>> Watcher::start(const Scenario &scenario, std::optional<quint32> seed,
                                                InHistory inHistory)
{
    Scenario own;
    own.lab = scenario.lab;
    own.idempotency.header = scenario.idempotency.header;
    own.http.requestIdHeader = scenario.http.requestIdHeader;
    std::unique_ptr<Watcher> watcher(new Watcher(own, seed));
    auto lab = Lab::start(own, watcher->record().seed, Redactor(), Lab::Client::Watched);
    if (!lab)
        return lab.error();
    watcher->record().labUrl = (*lab)->url();
    watcher->m_certificate = (*lab)->tls() ? (*lab)->tls()->certificatePem() : QByteArray();
    watcher->listenTo(std::move(*lab), inHistory);
    return watcher;
}

Result<std::unique_ptr<Watcher>> Watcher::startProxy(ProxySetup setup, std::optional<quint32> seed, InHistory inHistory)
{
    if (const Status made = assign(setup.client, ClientSetup::make(setup.scenario, {}, true)); !made)
        return made.error();
    std::unique_ptr<Watcher> watcher(new Watcher(setup.client.redactor.scenario(setup.scenario), seed));
    // Our own way to the server can only be taken if the program leaves the name to us.
    const NetworkSettings &network = setup.scenario.network;
    const bool routesByName = network.proxy != NetworkSettings().proxy || !network.resolve.isEmpty() ||
                              !network.unixSocket.isEmpty() || network.mss || network.ipv4Only ||
                              !network.searchDomains;
    watcher->m_route = {.underFilter = setup.catchesConnections,
                        .byProxyVariables =
                            !setup.upstream && (!setup.catchesConnections || routesByName || setup.allowlist),
                        .proxiesLoopback = !setup.allowlist};
    watcher->record().caughtBy = setup.catchesConnections ? CaughtBy::Connections
                                 : setup.upstream         ? CaughtBy::BaseUrl
                                                          : CaughtBy::Proxy;
    watcher->m_isDrill = setup.allowlist.has_value();
    watcher->m_awaitsFault = !setup.allowlist && !setup.faults.isEmpty();
    const QString why = setup.whyNotCaught;
    auto proxy = WatchProxy::start(std::move(setup), watcher->record().seed);
    if (!proxy)
        return proxy.error();
    if (!why.isEmpty())
        (*proxy)->journal().hint(Tr::tr("Connections cannot be caught here, since %1.").arg(why));
    watcher->m_proxy = proxy->get();
    watcher->record().proxyUrl = (*proxy)->url();
    watcher->m_certificate = pemOf((*proxy)->authorityDer());
    watcher->listenTo(std::move(*proxy), inHistory);
    return watcher;
}

void Watcher::listenTo(std::unique_ptr<ObservingServer> server, InHistory inHistory)
{
    m_server = std::move(server);
    record().watched = true;
    record().started = QDateTime::currentDateTimeUtc().addMSecs(-m_server->journal().now() / 1ms);
    useClock(m_server->journal().clock());
    begin(inHistory);
    if (!folder().isEmpty())
        m_server->journal().useWriteLog([log = std::make_shared<SendJournal>(folder())](const ObservedAttempt &write) {
            const Attempt &attempt = write.attempt;
            return static_cast<bool>(
                log->note({write.ref.call, attempt.start, attempt.method, attempt.url, write.requestId, attempt.key}));
        });
    m_timer.callOnTimeout(this, &Watcher::takeNews);
    m_timer.start(33ms);
}

Status Watcher::launch(WatchedCommand &command, const QStringList &words, const QString &url)
{
    m_command = words;
    record().program = WatchedCommand::nameOf(words);
    m_route.url = url.isEmpty() ? m_proxy->url() : url;
    if (m_isDrill && m_route.underFilter && words.join(' ').contains("{{url}}"))
        m_route.byProxyVariables = false;
    connect(&command, &QProcess::finished, this, [this, &command] {
        m_commandEnded = record().length;
        if (command.status() != 0 && !m_isDrill)
            m_commandFailure =
                Tr::tr("The command ended with status %1 before any request arrived; see its output. It ran in %2.")
                    .arg(QString::number(command.status()), QDir(command.workingDirectory()).absolutePath());
    });
    const auto environment = environmentFor(m_route, *m_proxy, command.folder());
    if (!environment)
        return environment.error();
    return command.launch(QStringList(words).replaceInStrings("{{url}}", m_route.url), *environment,
                          m_proxy->prepareFor(words));
}

void Watcher::endForLackOfRoom(bool)
{
    m_proxy ? void(m_lastCall = m_latestCall) : stop();
}

QString Watcher::whyNothingCame() const
{
    const bool hasBaseUrl = trace()->caughtBy == CaughtBy::BaseUrl;
    if (m_command.isEmpty())
        return hasBaseUrl
                   ? Tr::tr("Nothing arrived. Give the program our URL as its base URL.")
                   : Tr::tr("Nothing arrived. Set the program's http_proxy and https_proxy to our URL, clear its "
                            "no_proxy, and have it trust the file from --save-ca.");
    if (m_route.underFilter && !m_commandFailure.isEmpty())
        return m_commandFailure;
    if (m_route.underFilter)
        return Tr::tr(
            "The command made no TCP connection. It may have failed to look up its server, or handed the work to "
            "a daemon, such as Docker's, which is not watched.");
    if (hasBaseUrl)
        return Tr::tr("Nothing arrived. The program must use our base URL: put {{url}} in its arguments, or have it "
                      "read STALLSCOPE_URL.");
    return Tr::tr("Nothing arrived, so the program probably ignores the proxy variables. Go and Ruby do for localhost, "
                  "Node's fetch before 22.21, "
                  "and bare urllib3 and aiohttp always. Name the server with --upstream, and give the program {{url}} "
                  "as its base URL.");
}

void Watcher::stop()
{
    m_stopping = true;
}

void Watcher::takeNews()
{
    const bool last =
        m_stopping || (m_commandEnded && (record().length > *m_commandEnded + longestDrain || !m_proxy->isRelaying()));
    if (last)
        m_server->stop();
    LabUpdate news = m_server->journal().take();
    record().hints = news.hints;
    if (last && m_proxy && news.hints.isEmpty() && news.observedAttempts.empty() && record().callCount() == 0 &&
        record().connections.empty() && news.connections.empty())
        record().hints << whyNothingCame();
    record().missedRequests = news.missedRequests;
    for (const ObservedAttempt &observed : news.observedAttempts)
        m_awaitsFault = m_awaitsFault && observed.attempt.injected.isEmpty();
    std::map<int, Call> changed = changedCalls(record(), news, m_lastCall);
    m_latestCall = changed.empty() ? m_latestCall : std::max(m_latestCall, changed.rbegin()->first);
    if (m_lastCall)
        std::erase_if(news.connections, [this](const ConnectionRecord &each) { return each.id > m_latestConnection; });
    for (const ConnectionRecord &connection : news.connections)
        m_latestConnection = std::max(m_latestConnection, connection.id);
    for (std::size_t i = 0; last && i < record().calls.size(); ++i) {
        if (const Call &call = record().calls[i]; call.mayGoOn)
            changed.try_emplace(call.id, call);
    }

    TraceUpdate update{news.now, {}, std::move(news.connections), std::move(news.requests)};
    for (auto &[id, call] : changed) {
        call.mayGoOn = call.mayGoOn && !last;
        update.calls.push_back(std::move(call));
    }
    absorb(std::move(update), news.writesLogged);
    if (!last)
        return;
    addLastHints();
    m_timer.stop();
    m_proxy = nullptr;
    m_server.reset();
    conclude();
}

void Watcher::addLastHints()
{
    record().faultsUnmet = m_awaitsFault;
    if (m_awaitsFault && record().callCount() > 0)
        record().hints << Tr::tr("No request met a fault, so nothing was tested. Check --match.");
    QHash<QString, int> retried;
    for (const Call &call : record().calls) {
        if (call.linkage.isUncertain && isIdempotent(call.attempts[0].method) && ++retried[call.attempts[0].url] == 2 &&
            !m_isDrill) {
            record().hints << Tr::tr("Identical requests with no id are grouped into calls by their timing alone. If "
                                     "several threads send them, an attempt may be listed under the wrong call.");
            return;
        }
    }
}

} // namespace stallscope
