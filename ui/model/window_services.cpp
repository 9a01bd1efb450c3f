#include "ui/model/window_services.h"

namespace stallscope {

void WindowServices::storeSecret(const QString &name, const QString &value, const QStringList &hosts)
{
    secrets.store(name, value, hosts, this, [this](const Status &stored) {
        emit secretsChanged();
        if (!stored)
            emit failed({tr("The secret is kept in memory until you quit, because %1.").arg(stored.error().message)});
    });
}

} // namespace stallscope
