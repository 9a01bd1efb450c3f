#include "core/server/lab_work_queue.h"

#include <algorithm>

namespace stallscope {
namespace {

LabStep playing(LabStep step, const Ledger::Answer &answer)
{
    step.status = answer.status;
    for (const Header &header : answer.headers) {
        if (!findHeader(step.headers, header.name))
            step.headers.append(header);
    }
    return step;
}

} // namespace

LabWorkQueue::LabWorkQueue(const LabSettings &settings, const Journal &journal)
    : m_settings(settings), m_journal(journal), m_ledger(settings), m_timer(m_clock, [this] { finishDue(); })
{
}

bool LabWorkQueue::writes(const Job &job) const
{
    return m_settings.ledger && job.exchange->step().hasEffect() && Ledger::keeps(job.exchange->head().method);
}

bool LabWorkQueue::hasRoom() const
{
    return !m_settings.capacity || std::ssize(m_working) + std::ssize(m_hanging) < *m_settings.capacity;
}

void LabWorkQueue::submit(const std::shared_ptr<ServerExchange> &exchange, Deliver deliver)
{
    Job job{exchange, std::move(deliver), m_clock.now()};
    if (hasRoom())
        return begin(std::move(job));
    if (std::ssize(m_queue) < m_settings.queue)
        return m_queue.push_back(std::move(job));
    exchange->noteRuling(LedgerOutcome::Overloaded);
    job.deliver({.status = 503}, {});
}

void LabWorkQueue::begin(Job job)
{
    if (const auto settled = writes(job) ? m_ledger.begin(job.exchange->write(), m_journal.now()) : std::nullopt) {
        job.exchange->noteRuling(settled->ruling);
        return job.deliver(playing(job.exchange->step(), *settled), settled->body);
    }
    const Duration done = m_clock.now() + job.exchange->step().delay;
    m_working.emplace(done, std::move(job));
    m_timer.set(m_working.begin()->first);
}

void LabWorkQueue::finishDue()
{
    while (!m_working.empty() && m_working.begin()->first <= m_clock.now()) {
        const Job job = std::move(m_working.extract(m_working.begin()).mapped());
        const LabStep &step = job.exchange->step();
        if (step.action == LabAction::Hang && !job.exchange->hasEnded())
            m_hanging.insert(job.exchange.get());
        if (writes(job)) {
            // A gateway's error hides the work's own result, which is what a key replays.
            const bool hidden = step.status >= 400;
            const Ledger::Answer answer =
                m_ledger.finish(job.exchange->write(), hidden ? 200 : step.status, m_journal.now());
            job.exchange->noteRuling(answer.ruling, answer.effect);
            hidden ? job.deliver(step, {}) : job.deliver(playing(step, answer), answer.body);
        } else {
            job.deliver(step, {});
        }
        admitQueued();
    }
    if (!m_working.empty())
        m_timer.set(m_working.begin()->first);
}

void LabWorkQueue::clientGone(const ServerExchange &exchange)
{
    if (m_hanging.erase(&exchange) > 0)
        admitQueued();
}

void LabWorkQueue::admitQueued()
{
    while (!m_queue.empty() && hasRoom()) {
        Job job = std::move(m_queue.front());
        m_queue.pop_front();
        job.exchange->noteQueued(m_clock.now() - job.submitted);
        begin(std::move(job));
    }
}

bool LabWorkQueue::hasPendingWrites() const
{
    return std::ranges::any_of(m_queue, [this](const Job &job) { return writes(job); }) ||
           std::ranges::any_of(m_working, [this](const auto &entry) { return writes(entry.second); });
}

void LabWorkQueue::abandonPendingWrites()
{
    m_timer.cancel();
    for (auto &[done, job] : std::exchange(m_working, {}))
        m_queue.push_back(std::move(job));
    for (const Job &job : std::exchange(m_queue, {})) {
        if (writes(job))
            job.exchange->noteRuling(LedgerOutcome::Unfinished);
    }
}

} // namespace stallscope
