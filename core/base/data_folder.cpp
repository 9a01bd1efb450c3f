#include "core/base/data_folder.h"

#include "core/base/tr.h"

#include <QDir>
#include <QStandardPaths>

namespace stallscope {

Result<QString> dataFile(const QString &name)
{
    const QDir shared(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
    const QString folder = shared.filePath("stallscope");
    if (shared.mkpath("."))
        shared.mkdir("stallscope", QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    if (!QFileInfo(folder).isDir())
        return Problem{Tr::tr("cannot make the folder %1").arg(folder)};
    return folder + '/' + name;
}

} // namespace stallscope
