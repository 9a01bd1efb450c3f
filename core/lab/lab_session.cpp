#include "core/lab/lab_session.h"

namespace stallscope {

LabSession::LabSession(Host &host, Clock clock, Socket socket, const std::optional<TlsContext> &tls)
    : m_host(host), m_clock(clock), m_clientPort(socket.peer().value_or(Endpoint()).port),
      m_channel(makeOwned<Channel>(std::move(socket))), m_delay(clock, [this] { act(); }),
      m_drip(clock, [this] { sendBody(); })
{
    m_channel->setHandlers({.received = [this](QByteArrayView bytes) { received(bytes); },
                            .ended = [this](const ChannelEnd &) { leave(); },
                            .drained =
                                [this] {
                                    if (m_sendingBody && !m_drip.isSet())
                                        sendBody();
                                }});
    if (tls)
        m_channel->startTls(std::make_unique<TlsSession>(*tls));
}

void LabSession::received(QByteArrayView bytes)
{
    while (!m_answering) {
        switch (m_reader.next(bytes)) {
        case Http1Reader::Event::NeedMore:
            return;
        case Http1Reader::Event::Error:
            return leave();
        case Http1Reader::Event::Head:
            m_step = m_host.stepFor(m_reader.head(), m_clientPort);
            m_answering = m_step.action == LabAction::StallUpload;
            m_channel->setReading(!m_answering);
            if (!m_answering && headerLists(m_reader.head().headers, "expect", "100-continue"))
                m_channel->write("HTTP/1.1 100 Continue\r\n\r\n");
            break;
        case Http1Reader::Event::End:
            m_answering = true;
            m_delay.set(m_clock.now() + m_step.delay);
            break;
        default:
            break;
        }
    }
    m_pipelined.append(bytes);
    if (m_pipelined.size() > Http1Reader::headLimit)
        m_channel->setReading(false);
}

void LabSession::act()
{
    if (sendsHead(m_step.action))
        return sendHead();
    if (m_step.action == LabAction::Garbage)
        m_channel->write("220 this is not HTTP\r\n");
    if (m_step.action == LabAction::Reset)
        m_channel->reset();
    if (m_step.action != LabAction::Hang)
        leave();
}

void LabSession::sendHead()
{
    const bool isFault = m_step.action != LabAction::Reply;
    const qint64 usual = m_step.action == LabAction::Drip ? mebibyte
                         : isFault                        ? std::max(kibibyte, 2 * m_step.after.value_or(0))
                                                          : 0;
    const qint64 size = m_step.size.value_or(usual);
    const bool bodiless = m_reader.head().method == "HEAD" || m_step.status == 204 || m_step.status == 304;
    Headers headers = m_step.headers;
    if (m_step.status != 204)
        headers.append({"Content-Length", QByteArray::number(size)});
    m_channel->write(messageHead("HTTP/1.1 " + QByteArray::number(m_step.status) + ' ', headers));
    m_bodyLeft = bodiless ? 0 : isFault && m_step.action != LabAction::Drip ? m_step.after.value_or(size / 2) : size;
    m_sendingBody = true;
    sendBody();
}

void LabSession::sendBody()
{
    static const QByteArray filler = QByteArray("0123456789abcde\n").repeated(4096);
    while (m_bodyLeft > 0 && m_channel->backlog() == 0) {
        const qint64 piece = m_step.action == LabAction::Drip ? 1 : std::min<qint64>(m_bodyLeft, filler.size());
        m_channel->write(QByteArrayView(filler).first(piece));
        m_bodyLeft -= piece;
        if (m_step.action == LabAction::Drip && m_bodyLeft > 0)
            return m_drip.set(m_clock.now() + m_step.every.value_or(200ms));
    }
    if (m_channel->backlog() == 0)
        finishResponse();
}

void LabSession::finishResponse()
{
    m_sendingBody = false;
    if (m_step.action == LabAction::StallBody)
        return;
    if (m_step.action == LabAction::Truncate || !m_reader.head().keepsAlive ||
        headerLists(m_step.headers, "connection", "close"))
        return leave();
    m_answering = false;
    m_reader = Http1Reader();
    m_channel->setReading(true);
    received(std::exchange(m_pipelined, {}));
}

void LabSession::shutDown()
{
    m_delay.cancel();
    m_drip.cancel();
    m_channel->shutDown();
}

} // namespace stallscope
