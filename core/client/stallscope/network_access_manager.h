#pragma once

#include <QNetworkAccessManager>
#include <QNetworkRequest>
#include <QStringList>

#include <memory>

namespace stallscope {

class ManagerState;

/// A QNetworkAccessManager whose http and https requests have Stallscope's timeouts, retries, idempotency keys, pool
/// and trace. Other schemes go to the base class.
class Q_DECL_EXPORT NetworkAccessManager : public QNetworkAccessManager {
    Q_OBJECT

public:
    using Attribute = QNetworkRequest::Attribute;
    using RawHeaders = QList<std::pair<QByteArray, QByteArray>>;

    // Of a request.
    /// QByteArray: the path and query to send in place of the URL's, which QUrl has normalised.
    static constexpr auto RawTargetAttribute = Attribute(QNetworkRequest::UserMax - 1);
    /// RawHeaders: sent in this order after the request's own. A name may be repeated.
    static constexpr auto RawHeadersAttribute = Attribute(QNetworkRequest::UserMax - 2);
    /// QByteArray: sent on every attempt, in place of what `idempotency.key` would make.
    static constexpr auto IdempotencyKeyAttribute = Attribute(QNetworkRequest::UserMax - 3);
    /// int: milliseconds for the whole call, waits included, in place of `timeouts.deadline`.
    static constexpr auto DeadlineAttribute = Attribute(QNetworkRequest::UserMax - 4);

    // Of a reply that has finished.
    /// QString: "not_sent", "answered", or "unknown" if the server may have done the work.
    static constexpr auto OutcomeAttribute = Attribute(QNetworkRequest::UserMax - 5);
    /// int
    static constexpr auto AttemptsAttribute = Attribute(QNetworkRequest::UserMax - 6);
    /// QString
    static constexpr auto RequestIdAttribute = Attribute(QNetworkRequest::UserMax - 7);
    /// QString: why the call ended, as in a run file.
    static constexpr auto ReasonAttribute = Attribute(QNetworkRequest::UserMax - 8);

    explicit NetworkAccessManager(QObject *parent = nullptr);
    ~NetworkAccessManager() override;

    /// Lays KEY=VALUE entries, as for `stallscope run --set`, over the settings so far. Later requests start with a new
    /// pool. If one is refused nothing changes, and `error` says why.
    bool configure(const QStringList &settings, QString *error = nullptr);
    /// Writes the last 1,000 calls that have ended as a run file, without their credentials.
    bool saveTrace(const QString &path, QString *error = nullptr);

    // The base class's functions of these names are not virtual, and do not reach our pool.
    /// Each connection closes as soon as it is idle.
    void clearConnectionCache();
    /// Also forgets logins.
    void clearAccessCache();

protected:
    QNetworkReply *createRequest(Operation operation, const QNetworkRequest &request, QIODevice *body) override;
    bool event(QEvent *event) override;

private:
    friend class ManagerState;
    std::shared_ptr<ManagerState> m_state;
};

} // namespace stallscope
