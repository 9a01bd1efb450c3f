#include "app/terminal_gate.h"

#include "app/console.h"
#include "core/base/tr.h"

namespace stallscope {

namespace {

std::optional<QString> askForSecret(const QString &name, const QString &why)
{
    if (!isTerminal(Stream::In))
        return std::nullopt;
    printError("stallscope: " + why);
    const QString typed = askHidden(Tr::tr("Value of %1, kept in memory for this run only:").arg(name));
    return typed.isEmpty() ? std::nullopt : std::optional(typed);
}

} // namespace

void TerminalGate::addOption(QCommandLineParser &parser)
{
    parser.addOption({"yes", Tr::tr("Do not ask before repeating writes, or before a file sends something of yours.")});
}

TerminalGate::TerminalGate(const QCommandLineParser &parser)
    : m_yes(parser.isSet("yes")), m_refusal{Tr::tr("nothing was sent")},
      m_gate(m_secrets, {[this](const Gate::Question &question) { return confirm(question); }, askForSecret, m_yes})
{
}

Gate::Answer TerminalGate::confirm(const Gate::Question &question)
{
    if (m_yes || question.onlyInforms) {
        printError(question.text);
        return Gate::Answer::Once;
    }
    if (!isTerminal(Stream::In)) {
        m_refusal = {question.text + '\n' + Tr::tr("Nothing was sent; pass --yes to go ahead.")};
        return Gate::Answer::No;
    }
    const QString answer =
        ask(question.text + '\n' +
            (question.remembers ? Tr::tr("Go ahead? [y/N, or a for always]") : Tr::tr("Go ahead? [y/N]")))
            .toLower();
    if (question.remembers && (answer == "a" || answer == "always"))
        return Gate::Answer::Always;
    return answer == "y" || answer == "yes" ? Gate::Answer::Once : Gate::Answer::No;
}

Result<std::vector<Plan>> TerminalGate::clear(const Gate::Application &application)
{
    auto plans = await<Result<std::vector<Plan>>>([&](const auto &answer) { m_gate.clear(application, answer); });
    return plans ? plans : refusal(plans.error());
}

Result<StoreAddress> TerminalGate::clearStore(const Scenario &scenario, bool foreign)
{
    auto address =
        await<Result<StoreAddress>>([&](const auto &answer) { m_gate.clearStore(scenario, foreign, answer); });
    return address ? address : refusal(address.error());
}

} // namespace stallscope
