#pragma once

#include "tests/support/daemon.h"
#include "tests/support/raw_server.h"

#include <QDir>

namespace stallscope::test {

/// Gives out a new token and cookie at /login, and answers other paths only for the newest token.
struct LoginServer : RawServer {
    LoginServer() : RawServer([this](QSslSocket &socket, const Request &request) { socket.write(answer(request)); }) {}

    QByteArray token() const
    {
        return "ticket-" + QByteArray::number(serverPort()) + "-no" + QByteArray::number(logins);
    }
    /// "/login /orders"
    QByteArray paths() const
    {
        QByteArrayList all;
        for (const Request &request : requests)
            all << request.line().split(' ').at(1);
        return all.join(' ');
    }

    static constexpr auto awkwardId = R"("a\"b&c/d")"; ///< As JSON.
    int logins = 0;
    int usesLeft = 0;
    int usesOfToken = 1000;

private:
    QByteArray answer(const Request &request)
    {
        if (request.line().contains("/login")) {
            ++logins;
            usesLeft = usesOfToken;
            return response(200, R"({"pass_in":")" + token() + R"(","access_token":")" + token() + "\"}",
                            "Set-Cookie: sid=c00kie" + QByteArray::number(logins) + "\r\n");
        }
        const bool isKnown = request.header("authorization") == "Bearer " + token() && usesLeft-- > 0;
        return isKnown ? response(200, "{\"id\":" + QByteArray(awkwardId) + R"(,"echo":")" + token() + "\"}")
                       : response(401);
    }
};

/// A login, and orders that need it, on the environments "one" and "two".
inline void writeWorkspace(const QString &folder, const RawServer &one, const RawServer &two)
{
    QDir().mkpath(folder);
    writeTo(folder + "/stallscope.toml", "format = 1\nenvironment = 'one' # usual\n[environments.one]\nbase = '" +
                                             one.url("").toUtf8() + "'\n[environments.two]\nbase = '" +
                                             two.url("").toUtf8() +
                                             "'\n[timeouts]\nheaders = '2s'\n[request]\nheaders = ['X-Team: a']\n");
    writeTo(folder + "/z-login.toml",
            "[request]\nmethod = 'POST'\nurl = '{{base}}/login'\n[capture]\nticket = 'json.pass_in'\n");
    writeTo(folder + "/orders.toml", "needs = ['z-login.toml']\n[request]\nurl = '{{base}}/orders'\nheaders = "
                                     "['Authorization: Bearer {{ticket}}']\n");
}

} // namespace stallscope::test
