#include "core/engine/watch_options.h"

#include "core/base/step_words.h"
#include "core/base/tr.h"
#include "core/server/catching/connection_catcher.h"
#include "core/server/catching/syscall_filter.h"

#include <QStandardPaths>

namespace stallscope {

namespace {

Status chooseCatching(const WatchOptions &order, ProxySetup &setup)
{
    const auto asked = fromName<CaughtBy>(order.catching);
    if (!order.catching.isEmpty() && (!asked || asked == CaughtBy::BaseUrl))
        return Problem{Tr::tr("it must be \"connections\" or \"proxy\""), "--catch"};
    if (asked && (order.command.isEmpty() || setup.upstream))
        return Problem{Tr::tr("it is for a command, and not for --upstream"), "--catch"};
    if (order.command.isEmpty() || setup.upstream || asked == CaughtBy::Proxy)
        return Done{};
    setup.whyNotCaught = whyFilterIsUnavailable().value_or(QString());
    setup.catchesConnections = setup.whyNotCaught.isEmpty();
    if (asked && !setup.catchesConnections)
        return Problem{Tr::tr("Connections cannot be caught here, since %1.").arg(setup.whyNotCaught), "--catch"};
    if (const QString &program = order.command.first();
        setup.catchesConnections &&
        needsOtherIdentity(program.contains('/') ? program : QStandardPaths::findExecutable(program)))
        return Problem{
            Tr::tr("%1 is setuid or setgid, and cannot run while its connections are caught; use --catch proxy")
                .arg(program)};
    return Done{};
}

} // namespace

Result<ProxySetup> proxySetupFor(const WatchOptions &order, Scenario route)
{
    ProxySetup setup{std::move(route)};
    static const QRegularExpression usable(
        R"(\A((tls|network|checks)\.|idempotency\.header|request\.(request_id_header|last_event)|load\.disk_budget))");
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
        setup.listenAt.port = *port;
    else
        return Problem{port.error().message, "--port"};
    if (!order.bind.isEmpty() && !setup.listenAt.address.setAddress(order.bind))
        return Problem{Tr::tr("\"%1\" is not an IP address").arg(order.bind), "--bind"};
    if (!setup.listenAt.address.isLoopback() && !order.admitsOtherUsers)
        return Problem{Tr::tr("anyone who can reach that address could send requests through Stallscope; to allow "
                              "that, pass --any-user"),
                       "--bind"};
    setup.admitsOtherUsers = order.admitsOtherUsers;
    setup.forgetsPins = order.forgetsPins;
    if (!order.upstream.isEmpty()) {
        const auto url = HttpUrl::parse(order.upstream);
        if (!url || !url->user().isEmpty() || url->target().contains('?'))
            return Problem{url ? Tr::tr("a base URL has no login and no query") : url.error().message, "--upstream"};
        setup.upstream = *url;
    } else if (order.command.join(' ').contains("{{url}}")) {
        return Problem{Tr::tr("{{url}} stands in for a server; say which"), "--upstream"};
    }
    if (const Status chosen = chooseCatching(order, setup); !chosen)
        return chosen.error();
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
