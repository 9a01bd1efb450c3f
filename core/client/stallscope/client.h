#pragma once

#include <QByteArray>
#include <QList>
#include <QStringList>
#include <QUrl>

#include <chrono>
#include <functional>
#include <memory>
#include <optional>

namespace stallscope {

/// An HTTP client with Stallscope's timeouts, retries, idempotency keys and pool. One client serves many hosts.
/// It belongs to the thread that made it, which needs a running event loop.
class Q_DECL_EXPORT Client {
public:
    using Headers = QList<std::pair<QByteArray, QByteArray>>;
    using CallId = int;

    struct Request {
        QUrl url;
        QByteArray method = "GET";
        Headers headers;
        QByteArray body;
        /// For the whole call, waits included, in place of `timeouts.deadline`.
        std::optional<std::chrono::milliseconds> deadline;
        /// Sent on every attempt, in place of what `idempotency.key` would make.
        std::optional<QByteArray> idempotencyKey;
    };

    enum class Outcome { NotSent, Unknown, Answered };

    struct Response {
        bool succeeded = false;             ///< A whole response with a status from 200 to 399 ended the call.
        Outcome outcome = Outcome::NotSent; ///< Unknown: the server may have done the work.
        QString reason; ///< Why the call ended, as in a run file; "bad_request" if it could not start.
        QString error;  ///< For people. Empty if the call succeeded.
        int attempts = 0;
        int status = 0; ///< 0 if there is none.
        Headers headers;
        QByteArray body; ///< Decoded, and at most 64 MiB of it.
        bool bodyCut = false;
        QString requestId;
    };

    /// `settings` are KEY=VALUE, as for `stallscope run --set`. Null if one is refused, with the reason in `error`.
    static std::unique_ptr<Client> create(const QStringList &settings = {}, QString *error = nullptr);
    /// Drops the calls under way; their callbacks are not made.
    ~Client();

    /// `finished` is called once, from the event loop. It may send again, or destroy the client.
    CallId send(const Request &request, std::function<void(const Response &)> finished);
    /// The call ends with the reason "cancelled", unless it has ended already.
    void cancel(CallId call);

private:
    struct Parts;
    explicit Client(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> m_parts;
};

} // namespace stallscope
