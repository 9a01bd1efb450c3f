#pragma once

#include "core/client/caller.h"

#include <QNetworkReply>

namespace stallscope {

/// A call that is ready as it is, for those who read the trace and not the reply.
struct PreparedCall {
    static constexpr auto attribute = QNetworkRequest::Attribute(QNetworkRequest::UserMax);

    CallOrder order;
    CallTask::Finished ended; ///< If set, is told first, from inside the transport.
    /// Is told afterwards, from the event loop. The reply then deletes itself.
    std::function<void()> finished;
};

/// For ManagerState::send(). Keep the request to send the same again.
QNetworkRequest requestFor(PreparedCall call);

/// The reply to one call. By itself it only says when the call has ended. Its signals come from the event loop, with
/// nothing of the transport's on the stack, so a slot may delete it or run an event loop of its own.
class CallReply : public QNetworkReply {
public:
    CallReply(QNetworkAccessManager &manager, QNetworkAccessManager::Operation operation,
              const QNetworkRequest &request);
    /// Starts the call.
    CallReply(QNetworkAccessManager &manager, std::shared_ptr<Caller> caller,
              std::shared_ptr<const PreparedCall> prepared);
    ~CallReply() override { abandon(); }

    void abort() override;

protected:
    void start(std::shared_ptr<Caller> caller, CallOrder order, CallReader *reader);
    /// Null unless the call is under way.
    CallTask *call() const { return m_call; }
    /// Cancels the call, and hears no more of it.
    void abandon();
    void notifySoon() { m_notify.setSoon(); }
    void finish();

    virtual void notify();
    virtual void callEnded(const Call &call, const RawResponse &response);
    qint64 readData(char *, qint64) override { return -1; }

private:
    std::shared_ptr<Caller> m_caller;
    CallTask *m_call = nullptr;
    std::shared_ptr<const PreparedCall> m_prepared;
    DeadlineTimer m_notify;
};

} // namespace stallscope
