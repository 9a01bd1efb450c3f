#include "core/transport/scribe.h"

#include "core/base/tr.h"

namespace stallscope {

namespace {

/// More at once is no faster, and makes the engine's timers wait for a longer turn of the event loop.
constexpr int mostWriting = 32;

} // namespace

Scribe::Job::Job(Scribe &scribe, const HttpRequest &request, Handlers handlers)
    : m_scribe(scribe), m_request(request), m_handlers(std::move(handlers)),
      m_large(!request.bodyFile.isEmpty() || request.body.size() > Channel::backlogLimit)
{
}

void Scribe::Job::complete()
{
    Leg *leg = std::exchange(m_leg, nullptr);
    m_scribe.m_desks.at(leg)->job = nullptr;
    leg->setReading(true);
    leg->write("HTTP/1.1 204 OK\r\n\r\n");
}

void Scribe::Job::setReading(bool reading)
{
    if (m_leg && m_large)
        m_leg->setReading(reading);
}

void Scribe::Job::shutDown()
{
    if (std::exchange(m_queued, false))
        m_scribe.m_queue.erase(std::ranges::find(m_scribe.m_queue, this));
    if (!m_leg)
        return;
    m_scribe.discard(*m_scribe.m_desks.at(std::exchange(m_leg, nullptr)));
    m_scribe.serve();
}

Owned<Scribe::Job> Scribe::write(const HttpRequest &request, Handlers handlers)
{
    auto job = makeOwned<Job>(*this, request, std::move(handlers));
    // A large request goes at the server's pace, so it must not keep others waiting.
    job->m_queued = !job->m_large;
    job->m_large ? begin(*job) : m_queue.push_back(job.get());
    serve();
    return job;
}

void Scribe::serve()
{
    while (m_writing < mostWriting && !m_queue.empty()) {
        Job &job = *m_queue.front();
        m_queue.pop_front();
        job.m_queued = false;
        begin(job);
    }
}

void Scribe::begin(Job &job)
{
    Desk &desk = deskFor(findHeader(job.m_request.headers, "host").value_or(""));
    ++job.m_tries;
    job.m_leg = desk.leg.get();
    desk.job = &job;
    desk.counted = !job.m_large;
    m_writing += desk.counted ? 1 : 0;

    auto reply = desk.leg->send(job.m_request, false);
    if (reply) {
        desk.reply = std::move(*reply);
        QObject::connect(desk.reply.get(), &QNetworkReply::finished, desk.leg.get(),
                         [this, &desk] { replyFinished(desk); });
        return;
    }
    QMetaObject::invokeMethod(
        desk.leg.get(),
        [this, leg = desk.leg.get(), why = reply.error()] {
            if (const auto found = m_desks.find(leg); found != m_desks.end())
                lose(*found->second, why);
        },
        Qt::QueuedConnection);
}

Scribe::Desk &Scribe::deskFor(const QByteArray &host)
{
    if (const auto idle = std::ranges::find(m_idle.rbegin(), m_idle.rend(), host, &Desk::host); idle != m_idle.rend()) {
        Desk &desk = **idle;
        m_idle.erase(std::next(idle).base());
        return desk;
    }
    auto owned = std::make_unique<Desk>();
    Desk &desk = *owned;
    const auto received = [this, &desk](QByteArrayView bytes) {
        if (!desk.job)
            return lose(desk, Tr::tr("Qt wrote more than the request"));
        Job &job = *desk.job;
        job.m_begun = true;
        job.m_handlers.written(bytes);
        if (job.m_leg)
            job.m_leg->acknowledge();
    };
    desk.host = host;
    desk.leg =
        makeOwned<Leg>(m_tap, Leg::Handlers{received, [] {}, [this, &desk](const QString &why) { lose(desk, why); }});
    m_desks.emplace(desk.leg.get(), std::move(owned));
    return desk;
}

void Scribe::replyFinished(Desk &desk)
{
    if (desk.job || desk.reply->error() != QNetworkReply::NoError)
        return lose(desk, desk.reply->errorString());
    desk.reply.reset();
    m_writing -= std::exchange(desk.counted, false) ? 1 : 0;
    m_idle.push_back(&desk);
    if (std::ssize(m_idle) > 4L * mostWriting)
        discard(*m_idle.front());
    serve();
}

void Scribe::lose(Desk &desk, const QString &why)
{
    Job *job = desk.job;
    discard(desk);
    if (job) {
        job->m_leg = nullptr;
        // Qt closes a leg that it has kept idle for a while, perhaps just as the next request is handed to it.
        !job->m_begun && job->m_tries < 3 ? begin(*job) : job->m_handlers.failed(why);
    }
    serve();
}

void Scribe::discard(Desk &desk)
{
    m_writing -= desk.counted ? 1 : 0;
    std::erase(m_idle, &desk);
    m_desks.erase(desk.leg.get());
}

} // namespace stallscope
