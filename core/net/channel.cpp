#include "core/net/channel.h"
#include "core/base/running_time.h"

#include <QScopedValueRollback>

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

Channel::Channel(Socket socket)
    : m_socket(std::move(socket)), m_watch(m_socket.descriptor(), [this](SocketWatch::Interest now) { ready(now); }),
      m_resume({}, [this] { decrypt(); })
{
    watch();
}

void Channel::setHandlers(Handlers handlers)
{
    m_handlers = std::make_shared<const Handlers>(std::move(handlers));
}

void Channel::startTls(std::unique_ptr<TlsSession> session)
{
    m_tls = std::move(session);
    decrypt();
}

void Channel::write(QByteArrayView bytes)
{
    if (!isOpen() || bytes.isEmpty())
        return;
    if (m_tls)
        return encrypt(bytes);
    m_out.append(bytes.sliced(m_out.isEmpty() ? send(bytes) : 0));
    watch();
}

void Channel::encrypt(QByteArrayView plain)
{
    if (const Status written = m_tlsProblem ? Done{} : m_tls->write(plain); !written) {
        m_tlsProblem = written.error();
        m_resume.setSoon();
    }
    m_flushedAtHold = m_tls->heldBytes() > 0 ? std::optional(flushed()) : std::nullopt;
    const bool wasEmpty = m_out.isEmpty();
    m_tls->takeOutput(m_out);
    if (wasEmpty)
        flush();
}

qint64 Channel::send(QByteArrayView bytes)
{
    if (bytes.isEmpty() || m_writeError)
        return 0;
    // Beforehand, since the peer may get the processor before the call returns.
    m_departure = RunningTime::now();
    // A failed write is reported by the reading side, after whatever the peer said before it left.
    const Socket::Transfer sent = m_socket.write(bytes);
    m_writeError = sent.error;
    m_flushed += sent.bytes;
    return sent.bytes;
}

void Channel::flush()
{
    const qint64 sent = send(m_out);
    sent == m_out.size() ? m_out.resize(0) : void(m_out.remove(0, sent));
    watch();
}

void Channel::watch()
{
    if (isOpen())
        m_watch.want({m_reading && !m_halfClosed, !m_out.isEmpty() && !m_writeError});
}

void Channel::ready(SocketWatch::Interest ready)
{
    if (ready.read)
        readNow();
    if (!ready.write || !isOpen())
        return;
    const qint64 before = m_flushed;
    flush();
    if (const auto handlers = m_handlers; m_flushed > before || m_writeError)
        handlers->drained();
}

void Channel::setReading(bool reading)
{
    if (!std::exchange(m_reading, reading) && reading && m_tls)
        m_resume.setSoon();
    watch();
}

void Channel::catchUp()
{
    // About as long as it takes to finish one call and write the next request, in which a close can slip by anyway.
    constexpr auto justNow = 20us;
    if (m_resume.isSet() || RunningTime::now() - m_emptied > justNow)
        readNow();
}

void Channel::readNow()
{
    if (!isOpen() || m_inRead || !m_reading || m_halfClosed)
        return;
    if (m_resume.isSet())
        return decrypt();
    std::array<char, pieceSize> buffer; // On the stack, because a handler may read another channel.
    const Socket::Transfer got = m_socket.read(buffer);
    if (got.error) {
        ChannelEnd end = endOf(m_writeError.value_or(*got.error));
        end.unannounced = m_tls != nullptr;
        return end.kind == ChannelEnd::Kind::Closed ? peerClosed(end) : finish(end);
    }
    if (got.bytes == 0)
        return;
    const RunningTime::Point now = RunningTime::now();
    m_arrival = now - got.age;
    m_emptied = got.leavesNothing ? now : RunningTime::Point();
    if (m_acknowledgesReads)
        m_socket.acknowledgeNow();
    if (m_tls) {
        m_tls->feed({buffer.data(), got.bytes});
        return decrypt();
    }
    const QScopedValueRollback inRead(m_inRead, true);
    const auto handlers = m_handlers;
    handlers->received({buffer.data(), got.bytes});
}

void Channel::decrypt()
{
    const QScopedValueRollback inRead(m_inRead, true);
    m_resume.cancel();
    if (m_tlsProblem && isOpen())
        return finish({ChannelEnd::Kind::TlsBroken, m_tlsProblem->message});
    std::array<char, 16 * kibibyte> plain;
    while (isOpen() && m_reading && !m_halfClosed && (!m_tls->isEstablished() || m_tls->holdsInput())) {
        const bool shaking = !m_tls->isEstablished();
        const TlsSession::Step step = shaking ? m_tls->handshake() : m_tls->read(plain);
        const bool wasHolding = m_flushedAtHold.has_value();
        encrypt({});
        const auto handlers = m_handlers;
        if (wasHolding && !m_flushedAtHold && !m_tlsProblem) {
            handlers->drained();
            if (!isOpen())
                return;
        }
        switch (step.state) {
        case TlsSession::State::Waiting:
            return;
        case TlsSession::State::Closed:
            return peerClosed({ChannelEnd::Kind::Closed});
        case TlsSession::State::Refused:
            return finish({ChannelEnd::Kind::TlsRefused, step.error});
        case TlsSession::State::Broken:
            return finish({ChannelEnd::Kind::TlsBroken, step.error});
        case TlsSession::State::Ready:
            shaking ? handlers->secured() : handlers->received({plain.data(), step.bytes});
        }
    }
}

void Channel::peerClosed(const ChannelEnd &end)
{
    const auto handlers = m_handlers;
    m_halfClosed = !m_writeError && (!m_tls || m_tls->isEstablished()) && handlers->halfClosed();
    m_halfClosed ? watch() : finish(end);
}

void Channel::closeWriting()
{
    if (!isOpen() || std::exchange(m_closedWriting, true))
        return;
    if (m_tls && m_tls->isEstablished()) {
        m_tls->sayGoodbye();
        m_tls->takeOutput(m_out);
        flush();
    }
    m_socket.closeWriting();
}

void Channel::finish(const ChannelEnd &end)
{
    m_watch.want({});
    m_socket.close();
    const auto handlers = m_handlers;
    handlers->ended(end);
}

void Channel::shutDown()
{
    if (isOpen() && m_tls && m_tls->isEstablished() && m_out.isEmpty() && !m_closedWriting) {
        m_tls->sayGoodbye();
        m_tls->takeOutput(m_out);
        flush();
    }
    m_watch.want({});
    m_socket.close();
}

void Channel::drop()
{
    m_watch.want({});
    m_socket.close();
}

void Channel::reset()
{
    m_watch.want({});
    if (isOpen())
        m_socket.reset();
}

} // namespace stallscope
