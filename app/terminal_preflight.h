#pragma once

#include "core/engine/preflight.h"

#include <QCommandLineParser>
#include <QEventLoop>

namespace stallscope {

/// Turns the event loop until `start` has given its one answer, which it may do at once.
template <typename T>
T await(const std::function<void(std::function<void(const T &)>)> &start)
{
    QEventLoop loop;
    std::optional<T> answer;
    start([&](const T &value) {
        answer.emplace(value);
        loop.quit();
    });
    if (!answer)
        loop.exec();
    return std::move(*answer);
}

/// The preflight, with its questions put to the terminal, or answered by --yes.
class TerminalPreflight {
public:
    static void addOption(QCommandLineParser &parser);

    explicit TerminalPreflight(const QCommandLineParser &parser);

    Result<std::vector<Plan>> clear(const Preflight::Application &application);
    Result<StoreAddress> clearStore(const Scenario &scenario, bool foreign);

    Status agreeTo(const QString &harm);
    Preflight &preflight() { return m_preflight; }
    /// Why a question was taken for a no, if nobody could be asked.
    const Problem &lastRefusal() const { return m_refusal; }

private:
    Preflight::Answer confirm(const Preflight::Question &question);
    Problem refusal(const Problem &problem) const { return problem.message.isEmpty() ? m_refusal : problem; }

    bool m_yes;
    Problem m_refusal;
    Secrets m_secrets;
    Preflight m_preflight;
};

} // namespace stallscope
