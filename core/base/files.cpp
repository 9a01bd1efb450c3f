#include "core/base/files.h"

#include "core/base/tr.h"
#include "core/base/units.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

namespace stallscope {
namespace {

/// Qt's files take a short write for a success, forget an error at the next write, and commit what they could not
/// flush.
class CheckedWriter : public QIODevice {
public:
    CheckedWriter(QFileDevice &file, std::function<bool()> isCancelled)
        : m_file(file), m_isCancelled(std::move(isCancelled))
    {
        QIODevice::open(WriteOnly);
    }

    std::optional<QString> error() const
    {
        return !m_error && m_isCancelled && m_isCancelled() ? Tr::tr("it was cancelled") : m_error;
    }

protected:
    qint64 readData(char *, qint64) override { return -1; }
    qint64 writeData(const char *data, qint64 size) override
    {
        for (qint64 done = 0; done < size && !m_error;) {
            const qint64 taken = m_file.write(data + done, size - done);
            if (taken <= 0)
                m_error = m_file.errorString();
            done += taken;
        }
        return m_error ? -1 : size;
    }

private:
    QFileDevice &m_file;
    std::function<bool()> m_isCancelled;
    std::optional<QString> m_error;
};

Problem cannotWrite(const QString &path, const QString &why)
{
    return {Tr::tr("cannot write %1: %2").arg(path, why)};
}

/// QSaveFile would put a regular file in its place.
bool isPipeOrDevice(const QString &path)
{
    const QFileInfo file(path);
    return file.exists() && !file.isFile() && !file.isDir();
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

std::optional<QString> writeAll(QFileDevice &file, const std::function<void(QIODevice &)> &write,
                                const std::function<bool()> &isCancelled)
{
    CheckedWriter checked(file, isCancelled);
    write(checked);
    return checked.error();
}

bool takesNoMore(const QIODevice &device)
{
    const auto *checked = dynamic_cast<const CheckedWriter *>(&device);
    return checked && checked->error();
}

Status writeFile(const QString &path, const std::function<void(QIODevice &)> &write, Readers readers,
                 const std::function<bool()> &isCancelled)
{
    QFile inPlace(path);
    QSaveFile replacement(path);
    const bool replaces = !isPipeOrDevice(path);
    QFileDevice &file = replaces ? static_cast<QFileDevice &>(replacement) : inPlace;
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return cannotWrite(path, file.errorString());
    // A file system that has no modes, such as FAT, refuses this.
    if (replaces && readers == Readers::Owner && !file.setPermissions(ownerOnly))
        file.unsetError();
    if (const auto error = writeAll(file, write, isCancelled))
        return cannotWrite(path, *error);
    if (replaces && !replacement.commit())
        return cannotWrite(path, file.errorString());
    return Done{};
}

Status checkWritable(const QString &path)
{
    QSaveFile file(path);
    if (!isPipeOrDevice(path) && !file.open(QIODevice::WriteOnly))
        return cannotWrite(path, file.errorString());
    return Done{};
}

} // namespace stallscope
