#include "core/lab/workshop.h"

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

Workshop::Workshop(const LabSettings &settings, const Journal &journal)
    : m_settings(settings), m_journal(journal), m_ledger(settings), m_alarm(m_clock, [this] { finishDue(); })
{
}

bool Workshop::writes(const Job &job) const
{
    return m_settings.ledger && job.visit->step().hasEffect() && Ledger::keeps(job.visit->head().method);
}

bool Workshop::hasRoom() const
{
    return !m_settings.capacity || std::ssize(m_working) + std::ssize(m_hanging) < *m_settings.capacity;
}

void Workshop::submit(const std::shared_ptr<Visit> &visit, Deliver deliver)
{
    Job job{visit, std::move(deliver), m_clock.now()};
    if (hasRoom())
        return begin(std::move(job));
    if (std::ssize(m_queue) < m_settings.queue)
        return m_queue.push_back(std::move(job));
    visit->noteRuling(Ruling::Overloaded);
    job.deliver({.status = 503}, {});
}

void Workshop::begin(Job job)
{
    if (const auto settled = writes(job) ? m_ledger.begin(job.visit->write(), m_journal.now()) : std::nullopt) {
        job.visit->noteRuling(settled->ruling);
        return job.deliver(playing(job.visit->step(), *settled), settled->body);
    }
    const Duration done = m_clock.now() + job.visit->step().delay;
    m_working.emplace(done, std::move(job));
    m_alarm.set(m_working.begin()->first);
}

void Workshop::finishDue()
{
    while (!m_working.empty() && m_working.begin()->first <= m_clock.now()) {
        const Job job = std::move(m_working.extract(m_working.begin()).mapped());
        const LabStep &step = job.visit->step();
        if (step.action == LabAction::Hang && !job.visit->hasEnded())
            m_hanging.insert(job.visit.get());
        if (writes(job)) {
            // A gateway's error hides the work's own result, which is what a key replays.
            const bool hidden = step.status >= 400;
            const Ledger::Answer answer =
                m_ledger.finish(job.visit->write(), hidden ? 200 : step.status, m_journal.now());
            job.visit->noteRuling(answer.ruling, answer.effect);
            hidden ? job.deliver(step, {}) : job.deliver(playing(step, answer), answer.body);
        } else {
            job.deliver(step, {});
        }
        admitQueued();
    }
    if (!m_working.empty())
        m_alarm.set(m_working.begin()->first);
}

void Workshop::clientGone(const Visit &visit)
{
    if (m_hanging.erase(&visit) > 0)
        admitQueued();
}

void Workshop::admitQueued()
{
    while (!m_queue.empty() && hasRoom()) {
        Job job = std::move(m_queue.front());
        m_queue.pop_front();
        job.visit->noteQueued(m_clock.now() - job.submitted);
        begin(std::move(job));
    }
}

bool Workshop::hasPendingWrites() const
{
    return std::ranges::any_of(m_queue, [this](const Job &job) { return writes(job); }) ||
           std::ranges::any_of(m_working, [this](const auto &entry) { return writes(entry.second); });
}

void Workshop::abandonPendingWrites()
{
    m_alarm.cancel();
    for (auto &[done, job] : std::exchange(m_working, {}))
        m_queue.push_back(std::move(job));
    for (const Job &job : std::exchange(m_queue, {})) {
        if (writes(job))
            job.visit->noteRuling(Ruling::Unfinished);
    }
}

} // namespace stallscope
