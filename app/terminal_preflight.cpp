#include "app/terminal_preflight.h"

#include "app/console.h"
#include "core/base/tr.h"

namespace stallscope {

namespace {

std::optional<QString> askForSecret(const QString &name, const QString &why)
{
    if (!isTerminal(Stream::In)) {
        printError(Tr::tr("Store it with \"stallscope secret set %1\", or put {{env.NAME}} in place of {{secret.%1}}.")
                       .arg(name));
        return std::nullopt;
    }
    printError("stallscope: " + why);
    const QString typed = askHidden(Tr::tr("Value of %1, kept in memory for this run only:").arg(name));
    return typed.isEmpty() ? std::nullopt : std::optional(typed);
}

} // namespace

void TerminalPreflight::addOption(QCommandLineParser &parser)
{
    parser.addOption({"yes", Tr::tr("Do not ask before repeating writes, or before a file sends something of yours or "
                                    "runs its auth.command.")});
}

TerminalPreflight::TerminalPreflight(const QCommandLineParser &parser)
    : m_yes(parser.isSet("yes")), m_refusal{Tr::tr("nothing was sent")},
      m_preflight(m_secrets,
                  {[this](const Preflight::Question &question) { return confirm(question); }, askForSecret, m_yes,
                   [](const QString &text) { printError(text); }},
                  parser.optionNames().contains("no-history") ? InHistory::No : InHistory::Yes)
{
}

Preflight::Answer TerminalPreflight::confirm(const Preflight::Question &question)
{
    if (m_yes || question.onlyInforms) {
        printError(question.text);
        return Preflight::Answer::Once;
    }
    if (!isTerminal(Stream::In)) {
        m_refusal = {question.text + '\n' +
                     (question.followsRequests ? Tr::tr("Nothing more was sent; pass --yes to go ahead.")
                                               : Tr::tr("Nothing was sent; pass --yes to go ahead."))};
        return Preflight::Answer::No;
    }
    if (question.followsRequests)
        m_refusal = {Tr::tr("nothing more was sent")};
    const QString answer =
        ask(question.text + '\n' +
            (question.remembers ? Tr::tr("Go ahead? [y/N, or a for always]") : Tr::tr("Go ahead? [y/N]")))
            .toLower();
    if (question.remembers && (answer == "a" || answer == "always"))
        return Preflight::Answer::Always;
    return answer == "y" || answer == "yes" ? Preflight::Answer::Once : Preflight::Answer::No;
}

Result<std::vector<Plan>> TerminalPreflight::clear(const Preflight::Application &application)
{
    auto plans = await<Result<std::vector<Plan>>>([&](const auto &answer) { m_preflight.clear(application, answer); });
    return plans ? plans : refusal(plans.error());
}

Status TerminalPreflight::agreeTo(const QString &harm)
{
    return confirm({harm}) == Preflight::Answer::No ? Status(m_refusal) : Done{};
}

Result<StoreAddress> TerminalPreflight::clearStore(const Scenario &scenario, bool foreign)
{
    auto address =
        await<Result<StoreAddress>>([&](const auto &answer) { m_preflight.clearStore(scenario, foreign, answer); });
    return address ? address : refusal(address.error());
}

} // namespace stallscope
