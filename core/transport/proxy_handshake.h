#pragma once

#include "core/http/http1_reader.h"
#include "core/net/routes.h"
#include "core/trace/attempt.h"

namespace stallscope {

/// Asks a proxy for a tunnel: CONNECT (RFC 9110) or SOCKS5 (RFC 1928, RFC 1929). It does no I/O.
class ProxyHandshake {
public:
    struct Step {
        QByteArray toSend;
        bool open = false;
        std::optional<Failure> failure;
    };

    ProxyHandshake(Proxy proxy, Origin target);

    QByteArray opening() const;
    Step read(QByteArrayView bytes);

private:
    enum class Stage { Method, Credentials, Reply };

    Step readHttp(QByteArrayView bytes);
    Step readSocksReply();
    QByteArray socksRequest() const;

    Proxy m_proxy;
    Origin m_target;
    Http1Reader m_reader{Http1Reader::Expect::ResponseWithoutBody};
    Stage m_stage = Stage::Method;
    QByteArray m_input;
};

} // namespace stallscope
