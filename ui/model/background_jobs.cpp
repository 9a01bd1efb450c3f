#include "ui/model/background_jobs.h"

namespace stallscope {

BackgroundJobs::BackgroundJobs()
{
    // The allocator keeps what a thread has freed for that thread, until the thread ends.
    m_threads.setExpiryTimeout(1);
}

BackgroundJobs::~BackgroundJobs()
{
    for (const auto &job : m_running)
        job->isCancelled = true;
}

void BackgroundJobs::cancelLatest()
{
    if (m_running.empty())
        return;
    m_running.back()->isCancelled = true;
    m_running.pop_back();
    emit changed();
}

} // namespace stallscope
