#include "core/base/files.h"

#include "core/base/tr.h"
#include "core/base/units.h"

#include <QFile>
#include <QSaveFile>

namespace stallscope {
namespace {

Problem cannotWrite(const QSaveFile &file)
{
    return {Tr::tr("cannot write %1: %2").arg(file.fileName(), file.errorString())};
}

} // namespace

Result<QByteArray> readFile(const QString &path, qint64 limit)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Problem{Tr::tr("cannot read %1: %2").arg(path, file.errorString())};
    // A pipe or a device has no size to ask for, so the limit is applied while reading too.
    QByteArray content;
    while (file.size() <= limit && content.size() <= limit) {
        const QByteArray piece = file.read(mebibyte);
        if (piece.isEmpty())
            return content;
        content += piece;
    }
    return Problem{Tr::tr("%1 is larger than the most allowed, %2").arg(path, formatSize(limit))};
}

Status writeFile(const QString &path, const std::function<void(QIODevice &)> &write)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return cannotWrite(file);
    write(file);
    if (!file.commit())
        return cannotWrite(file);
    return Done{};
}

Status checkWritable(const QString &path)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return cannotWrite(file);
    return Done{};
}

} // namespace stallscope
