#include "app/commands.h"
#include "app/experiment_output.h"
#include "app/terminal_preflight.h"
#include "core/base/tr.h"
#include "core/client/async_key_store.h"
#include "core/client/store_wording.h"

#include <QJsonArray>

namespace stallscope {

namespace {

Exit clearClaim(AsyncKeyStore &owner, const std::vector<Claim> &claims, const QString &wanted)
{
    std::vector<Claim> matching;
    std::ranges::copy_if(claims, std::back_inserter(matching), [&](const Claim &claim) {
        return claim.isFor(wanted.toUtf8()) || (wanted.size() >= 8 && claim.id.startsWith(wanted));
    });
    if (matching.empty())
        return refuse({Tr::tr("no claim has the key or id \"%1\"").arg(wanted)});
    if (matching.size() > 1)
        return refuse({Tr::tr("that key is claimed at several origins; name the claim by its id")});
    if (const auto released = await<Status>([&](const auto &answer) { owner.release(matching[0], &owner, answer); });
        !released)
        return fail(released.error());
    print(printable(Tr::tr("Cleared %1 at %2.").arg(matching[0].key, matching[0].origin)) + '\n');
    return Exit::Success;
}

} // namespace

Exit keysCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("Lists the claims in a key store, or clears one so that its key can be sent again."));
    parser.addOption({"store", Tr::tr("The store, as in idempotency.store; local unless given."), "STORE", "local"});
    parser.addOption({"clear", Tr::tr("Clear the claim with this key or id."), "KEY"});
    TerminalPreflight::addOption(parser);
    parser.addOption({"json", Tr::tr("Print JSON instead of text.")});
    if (const auto over = parseArguments(parser, arguments, "keys [options]", {0, 0}))
        return *over;

    Scenario scenario;
    scenario.idempotency.store = parser.value("store");
    const auto address = TerminalPreflight(parser).clearStore(scenario, false);
    if (!address)
        return refuse(address.error());
    AsyncKeyStore owner(*address);
    const auto claims = await<Result<std::vector<Claim>>>([&](const auto &answer) { owner.list(&owner, answer); });
    if (!claims)
        return fail(claims.error());
    if (parser.isSet("clear"))
        return clearClaim(owner, *claims, parser.value("clear"));

    QJsonArray list;
    std::vector<QStringList> rows{QStringList(Tr::tr("Id")) + claimColumns()};
    for (const Claim &claim : *claims) {
        list.append(claim.toJson());
        rows.push_back(QStringList(claim.id.left(8)) + claimCells(claim));
    }
    const QString text = claims->empty() ? Tr::tr("The store holds no claims.") + '\n' : tableText(rows);
    return printResult(parser.isSet("json"), {{"format", 1}, {"claims", list}}, text) ? Exit::Success : Exit::Failure;
}

} // namespace stallscope
