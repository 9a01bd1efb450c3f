#include "core/transport/proxy_handshake.h"

#include "core/base/tr.h"

#include <QtEndian>

namespace stallscope {
namespace {

ProxyHandshake::Step proxyFailure(const QString &message, ErrorKind kind = ErrorKind::Proxy)
{
    return {.failure = Failure{kind, message}};
}

ProxyHandshake::Step loginFailure(const QString &message)
{
    return {.failure = Failure{.kind = ErrorKind::Proxy, .message = message, .wantsLogin = true}};
}

QByteArray withLength(const QByteArray &text)
{
    return static_cast<char>(text.size()) + text;
}

template <typename Number>
QByteArray bigEndian(Number number)
{
    QByteArray bytes(sizeof number, '\0');
    qToBigEndian(number, bytes.data());
    return bytes;
}

} // namespace

ProxyHandshake::ProxyHandshake(Proxy proxy, Origin target) : m_proxy(std::move(proxy)), m_target(std::move(target)) {}

QByteArray ProxyHandshake::opening() const
{
    if (m_proxy.kind != Proxy::Kind::Http)
        return m_proxy.user.isEmpty() ? QByteArray("\5\1\0", 3) : QByteArray("\5\2\0\2", 4);
    const QByteArray authority = m_target.authority().toLatin1();
    QByteArray request = "CONNECT " + authority + " HTTP/1.1\r\nHost: " + authority + "\r\n";
    if (!m_proxy.user.isEmpty())
        request += "Proxy-Authorization: " + basicCredentials(m_proxy.user, m_proxy.password) + "\r\n";
    return request + "\r\n";
}

ProxyHandshake::Step ProxyHandshake::read(QByteArrayView bytes)
{
    if (m_proxy.kind == Proxy::Kind::Http)
        return readHttp(bytes);
    m_input.append(bytes);
    if (m_stage != Stage::Credentials && m_input.front() != '\5')
        return proxyFailure(Tr::tr("The proxy does not speak SOCKS5"));
    if (m_input.size() < 2)
        return {};
    if (m_stage == Stage::Reply)
        return readSocksReply();
    const char answer = std::exchange(m_input, {}).at(1);
    if (answer == '\0') {
        m_stage = Stage::Reply;
        return {socksRequest()};
    }
    if (m_stage == Stage::Method && answer == '\2' && !m_proxy.user.isEmpty()) {
        m_stage = Stage::Credentials;
        return {'\1' + withLength(m_proxy.user.toUtf8()) + withLength(m_proxy.password.toUtf8())};
    }
    return loginFailure(m_proxy.user.isEmpty() ? Tr::tr("The proxy wants credentials")
                                               : Tr::tr("The proxy refused our credentials"));
}

ProxyHandshake::Step ProxyHandshake::readHttp(QByteArrayView bytes)
{
    Http1Reader::Event event = m_reader.next(bytes);
    while (event == Http1Reader::Event::Interim)
        event = m_reader.next(bytes);
    if (event == Http1Reader::Event::NeedMore)
        return {};
    if (event == Http1Reader::Event::Error)
        return proxyFailure(Tr::tr("The proxy's answer cannot be read: %1").arg(m_reader.error()));
    const int status = m_reader.head().status;
    const QString line = QString::fromUtf8(m_reader.head().line.mid(9, 100));
    if (status < 300)
        return {.open = true};
    if (status == 407 || status == 401)
        return loginFailure(m_proxy.user.isEmpty() ? Tr::tr("The proxy wants credentials (%1)").arg(line)
                                                   : Tr::tr("The proxy refused our credentials (%1)").arg(line));
    if (status >= 500)
        return proxyFailure(Tr::tr("The proxy could not reach the server (%1)").arg(line), ErrorKind::Unreachable);
    return proxyFailure(Tr::tr("The proxy would not open a tunnel (%1)").arg(line));
}

ProxyHandshake::Step ProxyHandshake::readSocksReply()
{
    const int code = static_cast<quint8>(m_input.at(1));
    if (code == 5)
        return proxyFailure(Tr::tr("The server refused the proxy's connection"), ErrorKind::Refused);
    if (code == 1 || code == 3 || code == 4 || code == 6)
        return proxyFailure(Tr::tr("The proxy could not reach the server (SOCKS code %1)").arg(code),
                            ErrorKind::Unreachable);
    if (code != 0)
        return proxyFailure(Tr::tr("The proxy would not open a tunnel (SOCKS code %1)").arg(code));
    if (m_input.size() < 5)
        return {};
    const char type = m_input.at(3);
    return {.open = m_input.size() >= 6 + (type == '\1'   ? 4
                                           : type == '\4' ? 16
                                                          : 1 + static_cast<quint8>(m_input.at(4)))};
}

QByteArray ProxyHandshake::socksRequest() const
{
    const QHostAddress address(m_target.host);
    QByteArray request("\5\1\0", 3);
    if (address.isNull())
        request += '\3' + withLength(m_target.host.toLatin1().left(255));
    else if (address.protocol() == QAbstractSocket::IPv4Protocol)
        request += '\1' + bigEndian(address.toIPv4Address());
    else
        request += '\4' + QByteArrayView(address.toIPv6Address().c, 16).toByteArray();
    return request + bigEndian(m_target.port);
}

} // namespace stallscope
