#include "core/net/channel.h"

namespace stallscope {
namespace {

ChannelEnd endOf(const SocketError &error)
{
    switch (error.kind) {
    case SocketError::Kind::Closed:
        return {ChannelEnd::Kind::Closed};
    case SocketError::Kind::Refused:
    case SocketError::Kind::Reset:
        return {ChannelEnd::Kind::Reset};
    case SocketError::Kind::Unreachable:
        return {ChannelEnd::Kind::Lost, error.text};
    case SocketError::Kind::Local:
        break;
    }
    return {ChannelEnd::Kind::Local, error.text};
}

} // namespace

Channel::Channel(Socket socket) : m_socket(std::move(socket)), m_readable(m_socket.descriptor(), QSocketNotifier::Read)
{
    connect(&m_readable, &QSocketNotifier::activated, this, &Channel::readNow);
}

void Channel::setHandlers(Handlers handlers)
{
    m_handlers = std::make_shared<const Handlers>(std::move(handlers));
}

void Channel::startTls(std::unique_ptr<TlsSession> session)
{
    m_tls = std::move(session);
    decrypt({});
}

void Channel::write(QByteArrayView bytes)
{
    if (!isOpen() || bytes.isEmpty())
        return;
    const bool wasEmpty = m_out.isEmpty();
    if (m_tls) {
        m_tls->write(bytes);
        m_tls->takeOutput(m_out);
    } else {
        m_out.append(bytes);
    }
    if (wasEmpty)
        flush();
}

void Channel::flush()
{
    if (!m_out.isEmpty() && !m_writeError) {
        // Beforehand, since the peer may get the processor before the call returns.
        m_departure = m_clock.now();
        // A failed write is reported by the reading side, after whatever the peer said before it left.
        const Socket::Transfer sent = m_socket.write(m_out);
        m_writeError = sent.error;
        m_flushed += sent.bytes;
        m_out.remove(0, sent.bytes);
    }
    const bool waiting = !m_out.isEmpty() && !m_writeError;
    if (waiting && !m_writable) {
        m_writable = std::make_unique<QSocketNotifier>(m_socket.descriptor(), QSocketNotifier::Write);
        connect(m_writable.get(), &QSocketNotifier::activated, this, [this] {
            const qint64 before = m_flushed;
            flush();
            if (const auto handlers = m_handlers; m_flushed > before)
                handlers->drained();
        });
    }
    if (m_writable)
        m_writable->setEnabled(waiting);
    if (m_writeError)
        m_readable.setEnabled(true);
}

void Channel::setReading(bool reading)
{
    if (isOpen())
        m_readable.setEnabled(reading);
}

void Channel::readNow()
{
    if (!isOpen())
        return;
    std::array<char, backlogLimit> buffer; // On the stack, because a handler may read another channel.
    const Socket::Transfer got = m_socket.read(buffer);
    if (got.error)
        return finish(endOf(m_writeError.value_or(*got.error)));
    if (got.bytes == 0)
        return;
    m_arrival = m_clock.now() - got.age;
    if (m_tls)
        return decrypt({buffer.data(), got.bytes});
    const auto handlers = m_handlers;
    handlers->received({buffer.data(), got.bytes});
}

void Channel::decrypt(QByteArrayView received)
{
    m_tls->feed(received);
    std::array<char, 16 * kibibyte> plain;
    while (isOpen()) {
        const bool shaking = !m_tls->isEstablished();
        const TlsSession::Step step = shaking ? m_tls->handshake() : m_tls->read(plain);
        const bool wasEmpty = m_out.isEmpty();
        m_tls->takeOutput(m_out);
        if (wasEmpty)
            flush();
        const auto handlers = m_handlers;
        switch (step.state) {
        case TlsSession::State::Waiting:
            return;
        case TlsSession::State::Closed:
            return finish({ChannelEnd::Kind::Closed});
        case TlsSession::State::Refused:
            return finish({ChannelEnd::Kind::TlsRefused, step.error});
        case TlsSession::State::Broken:
            return finish({ChannelEnd::Kind::TlsBroken, step.error});
        case TlsSession::State::Ready:
            shaking ? handlers->secured() : handlers->received({plain.data(), step.bytes});
        }
    }
}

void Channel::finish(const ChannelEnd &end)
{
    stopWatching();
    m_socket.close();
    const auto handlers = m_handlers;
    handlers->ended(end);
}

void Channel::shutDown()
{
    if (isOpen() && m_tls && m_tls->isEstablished() && m_out.isEmpty()) {
        m_tls->sayGoodbye();
        m_tls->takeOutput(m_out);
        flush();
    }
    stopWatching();
    m_socket.close();
}

void Channel::reset()
{
    stopWatching();
    if (isOpen())
        m_socket.reset();
}

void Channel::stopWatching()
{
    m_readable.setEnabled(false);
    if (m_writable)
        m_writable->setEnabled(false);
}

} // namespace stallscope
