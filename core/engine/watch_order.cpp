#include "core/engine/watch_order.h"

#include "core/base/step_words.h"
#include "core/base/tr.h"

namespace stallscope {

Result<ProxySetup> proxySetupFor(const WatchOrder &order, Scenario route)
{
    ProxySetup setup{std::move(route)};
    static const QRegularExpression usable(
        R"(\A((tls|network|checks)\.|idempotency\.header|request\.request_id_header|load\.disk_budget))");
    for (const QString &key : setup.scenario.chosen.keys()) {
        if (!key.contains(usable))
            return Problem{Tr::tr("watching changes nothing of the client's; it takes tls.*, network.*, checks.*, "
                                  "load.disk_budget and the names of the two headers"),
                           key};
    }
    if (const Status parsed = assign(setup.faults, WatchFaults::parse(order.script, order.match)); !parsed)
        return parsed.error();
    if (order.script.trimmed().isEmpty() && !order.match.trimmed().isEmpty())
        return Problem{Tr::tr("it chooses the requests for --script, which is missing"), "--match"};
    if (const auto port = order.port.isEmpty() ? 0 : parseWhole(order.port, 0, 65535); port)
        setup.port = *port;
    else
        return Problem{port.error().message, "--port"};
    if (!order.upstream.isEmpty()) {
        const auto url = HttpUrl::parse(order.upstream);
        if (!url || !url->user().isEmpty() || url->target().contains('?'))
            return Problem{url ? Tr::tr("a base URL has no login and no query") : url.error().message, "--upstream"};
        setup.upstream = *url;
    } else if (order.command.join(' ').contains("{{url}}")) {
        return Problem{Tr::tr("{{url}} stands in for a server; say which"), "--upstream"};
    }
    if (const Status made = assign(setup.client, ClientSetup::make(setup.scenario, {}, false)); !made)
        return made.error();
    return setup;
}

std::optional<QString> harmOfFaults(const ProxySetup &setup)
{
    if (!setup.faults.mayHitWrites() || (setup.upstream && setup.client.routes.isLocal(setup.upstream->origin())))
        return std::nullopt;
    return Tr::tr("These faults may make the program repeat its writes to %1. Each repeat may change data there.")
        .arg(setup.upstream ? setup.upstream->origin().authority() : Tr::tr("other machines"));
}

} // namespace stallscope
