#pragma once

#include "core/base/clock.h"
#include "core/base/task.h"
#include "core/net/socket.h"

#include <QHash>
#include <QPointer>

namespace stallscope {

/// Looks hosts up, each on a detached thread. A look-up cannot be cancelled, so one that hangs must hold up
/// neither the others nor the program's exit.
class Resolver : public QObject {
public:
    using Answer = Result<QList<QHostAddress>, LookupError>;

    explicit Resolver(Clock clock);
    ~Resolver() override;

    /// `answered` is called once, from the event loop, unless `asker` is destroyed first.
    void lookUp(const QString &host, bool ipv4Only, QObject *asker, std::function<void(const Answer &)> answered);

private:
    struct Question {
        Duration asked{};
        std::vector<std::pair<QPointer<QObject>, std::function<void(const Answer &)>>> askers;
    };
    struct Mailbox;

    void startThread(const QString &host, bool ipv4Only, int id);
    void deliver(int id, const Answer &answer);

    Clock m_clock;
    std::shared_ptr<Mailbox> m_mailbox;
    QHash<int, Question> m_questions;
    QHash<std::pair<QString, bool>, int> m_latest;
    int m_lastId = 0;
};

} // namespace stallscope
