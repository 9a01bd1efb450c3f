#pragma once

#include <QPointer>
#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>
#include <vector>

namespace stallscope {

/// Work that would hold up the window. The status bar shows the latest job, and cancels it.
class BackgroundJobs : public QObject {
    Q_OBJECT
public:
    struct Job {
        QString label;
        std::atomic<double> share = -1; ///< Negative while it is not known.
        std::atomic<bool> isCancelled = false;
    };

    /// Of a run with more calls, no copy is read or written on the window's thread.
    static constexpr int fewCalls = 2000;

    BackgroundJobs();
    ~BackgroundJobs() override;

    /// `work` is given the Job, on another thread if `isLong`. `done` gets its result on this one, unless the job was
    /// cancelled or `owner` has gone. A job with no label is too brief to be shown or cancelled.
    template <typename Work, typename Done>
    void run(const QString &label, bool isLong, QObject *owner, Work work, Done done)
    {
        const auto job = std::make_shared<Job>(label);
        if (!isLong)
            return done(work(*job));
        if (!label.isEmpty())
            m_running.push_back(job);
        emit changed();
        m_threads.start([this, job, owner = QPointer(owner), work = std::move(work), done = std::move(done)] {
            const auto result = std::make_shared<decltype(work(*job))>(work(*job));
            QMetaObject::invokeMethod(this, [=, this] {
                std::erase(m_running, job);
                emit changed();
                if (owner && !job->isCancelled)
                    done(std::move(*result));
            });
        });
    }

    /// Null if none is running.
    const Job *latest() const { return m_running.empty() ? nullptr : m_running.back().get(); }
    void cancelLatest();

signals:
    void changed();

private:
    std::vector<std::shared_ptr<Job>> m_running;
    QThreadPool m_threads;
};

} // namespace stallscope
