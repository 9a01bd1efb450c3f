#pragma once

#include "core/transport/leg.h"

#include <deque>
#include <map>

namespace stallscope {

/// Has Qt write HTTP/1 requests, on a few legs that all connections share.
///
/// The response is recorded from the wire, so Qt is told 204 as soon as it has written a request. A call that hangs
/// then holds nothing of Qt's, and a new connection to the server does not cost Qt one too.
class Scribe {
public:
    /// Neither is called from write().
    struct Handlers {
        std::function<void(QByteArrayView)> written;
        std::function<void(const QString &why)> failed;
    };

    /// One request. Dropping it withdraws the request, unless it is complete.
    class Job : public Task {
    public:
        Job(Scribe &scribe, const HttpRequest &request, Handlers handlers);

        /// All of the request has come. Nothing more is reported.
        void complete();
        /// Holds back a large body. A small one always comes at once.
        void setReading(bool reading);
        void shutDown() override;

    private:
        friend class Scribe;

        Scribe &m_scribe;
        const HttpRequest &m_request;
        Handlers m_handlers;
        bool m_large;
        bool m_queued = false;
        bool m_begun = false;
        int m_tries = 0;
        Leg *m_leg = nullptr;
    };

    explicit Scribe(Tap &tap) : m_tap(tap) {}

    /// `request` must outlive the job.
    Owned<Job> write(const HttpRequest &request, Handlers handlers);

private:
    struct Desk {
        Owned<Leg> leg;
        QByteArray host; ///< Qt keeps a connection for one Host.
        Reply reply;     ///< Null while idle.
        Job *job = nullptr;
        bool counted = false; ///< Against the limit on small requests at once.
    };

    void serve();
    void begin(Job &job);
    Desk &deskFor(const QByteArray &host);
    void replyFinished(Desk &desk);
    void lose(Desk &desk, const QString &why);
    void discard(Desk &desk);

    Tap &m_tap;
    std::map<Leg *, std::unique_ptr<Desk>> m_desks;
    std::vector<Desk *> m_idle;
    std::deque<Job *> m_queue;
    int m_writing = 0;
};

} // namespace stallscope
