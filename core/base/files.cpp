#include "core/base/files.h"

#include "core/base/tr.h"
#include "core/base/units.h"

#include <QFile>
#include <QSaveFile>
#include <QStringDecoder>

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
    return readAtMost(file, path, limit);
}

Result<QByteArray> readAtMost(QIODevice &device, const QString &name, qint64 limit)
{
    // A pipe or a device has no size to ask for, so the limit is applied while reading too.
    QByteArray content;
    content.reserve(device.size() <= limit ? device.size() : 0);
    while (device.size() <= limit && content.size() <= limit) {
        const QByteArray piece = device.read(mebibyte);
        if (piece.isEmpty())
            return content;
        content += piece;
    }
    return Problem{Tr::tr("%1 is larger than the most allowed, %2").arg(name, formatSize(limit))};
}

Result<QString> decodeText(const QByteArray &content, const QString &name)
{
    QStringDecoder decoder(QStringConverter::encodingForData(content).value_or(QStringConverter::Utf8));
    QString text = decoder(content);
    if (!decoder.hasError())
        return text;
    const auto line = text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n') + 1;
    return Problem{Tr::tr("this is not UTF-8 text; save the file as UTF-8"), {}, {name, static_cast<int>(line)}};
}

Status writeFile(const QString &path, const std::function<void(QIODevice &)> &write)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return cannotWrite(file);
    write(file);
    // In Qt 6.4, commit() does not notice that its own flush failed, and puts half a file in place.
    if (!file.flush() || !file.commit())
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
