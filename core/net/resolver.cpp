#include "core/net/resolver.h"

#include <mutex>
#include <thread>

namespace stallscope {
namespace {

/// Calls that start together share a look-up. A later one asks anew, so that it does not inherit a hang.
constexpr Duration sharingWindow = 20ms;

} // namespace

/// Outlives the resolver for as long as any thread does.
struct Resolver::Mailbox {
    std::mutex mutex;
    Resolver *resolver = nullptr;

    void post(int id, const Answer &answer)
    {
        const std::scoped_lock lock(mutex);
        if (resolver)
            QMetaObject::invokeMethod(
                resolver, [to = resolver, id, answer] { to->deliver(id, answer); }, Qt::QueuedConnection);
    }
};

Resolver::Resolver(Clock clock) : m_clock(clock), m_mailbox(std::make_shared<Mailbox>())
{
    m_mailbox->resolver = this;
}

Resolver::~Resolver()
{
    const std::scoped_lock lock(m_mailbox->mutex);
    m_mailbox->resolver = nullptr;
}

void Resolver::lookUp(const QString &host, bool ipv4Only, QObject *asker, std::function<void(const Answer &)> answered)
{
    int &id = m_latest[{host, ipv4Only}];
    if (!m_questions.contains(id) || m_clock.now() - m_questions[id].asked > sharingWindow) {
        id = ++m_lastId;
        m_questions[id].asked = m_clock.now();
        startThread(host, ipv4Only, id);
    }
    m_questions[id].askers.emplace_back(asker, std::move(answered));
}

void Resolver::startThread(const QString &host, bool ipv4Only, int id)
{
    try {
        std::thread([mailbox = m_mailbox, host, ipv4Only, id] {
            mailbox->post(id, lookUpHost(host, ipv4Only));
        }).detach();
    } catch (const std::system_error &error) {
        m_mailbox->post(id, LookupError{false, true, error.what()});
    }
}

void Resolver::deliver(int id, const Answer &answer)
{
    const Question question = m_questions.take(id);
    for (const auto &[asker, answered] : question.askers) {
        if (asker)
            answered(answer);
    }
}

} // namespace stallscope
