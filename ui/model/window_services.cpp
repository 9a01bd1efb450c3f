#include "ui/model/window_services.h"

#include "core/engine/history.h"
#include "core/evidence/evidence.h"

#include <QFileInfo>

namespace stallscope {

void WindowServices::storeSecret(const QString &name, const QString &value, const QStringList &hosts)
{
    secrets.store(name, value, hosts, this, [this](const Status &stored) {
        emit secretsChanged();
        if (!stored)
            emit failed({tr("The secret is kept in memory until you quit, because %1.").arg(stored.error().message)});
    });
}

void WindowServices::loadRuns(const QStringList &references, QObject *owner,
                              const std::function<void(const SharedRuns &)> &loaded,
                              const std::function<void(const Problem &)> &refused, const QString &logFormat)
{
    const auto load = [references, logFormat](BackgroundJobs::Job &job) -> Result<SharedRuns> {
        SharedRuns runs;
        for (const QString &reference : references) {
            const auto progress = [&job, size = QFileInfo(reference).size() + 1](qint64 bytes) {
                job.share = static_cast<double>(bytes) / static_cast<double>(size);
                return !job.isCancelled;
            };
            auto trace = loadRun({.paths = {reference}, .logFormat = logFormat, .progress = progress});
            if (!trace)
                return trace.error();
            runs.push_back(std::make_shared<const Trace>(std::move(*trace)));
        }
        return runs;
    };
    jobs.run(tr("Reading…"), true, owner, load, [this, loaded, refused](const Result<SharedRuns> &runs) {
        runs ? loaded(*runs) : refused ? refused(runs.error()) : emit failed(runs.error());
    });
}

} // namespace stallscope
