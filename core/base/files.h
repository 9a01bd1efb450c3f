#pragma once

#include "core/base/result.h"

#include <QFileDevice>
#include <QIODevice>

#include <functional>
#include <optional>

namespace stallscope {

/// The whole file, unless it is larger than `limit` bytes.
Result<QByteArray> readFile(const QString &path, qint64 limit);
Result<QByteArray> readAtMost(QIODevice &device, const QString &name, qint64 limit);

/// UTF-8, or what a byte-order mark says. `name` is for messages.
Result<QString> decodeText(const QByteArray &content, const QString &name);

/// Lends out a file that is open and unbuffered, and tells why not all that was written got there.
[[nodiscard]] std::optional<QString> writeAll(QFileDevice &file, const std::function<void(QIODevice &)> &write,
                                              const std::function<bool()> &isCancelled = {});
/// Whether a device that was lent out has failed or was cancelled, so that a long job may as well end.
bool takesNoMore(const QIODevice &device);

inline constexpr auto ownerOnly = QFileDevice::ReadOwner | QFileDevice::WriteOwner;
/// Whatever holds traffic is for its owner alone. Settings and certificates follow the umask.
enum class Readers { Owner, ByUmask };

/// Replaces the file with what `write` produces, or leaves it as it was. A pipe or a device is written into.
Status writeFile(const QString &path, const std::function<void(QIODevice &)> &write, Readers readers = Readers::Owner,
                 const std::function<bool()> &isCancelled = {});

/// Tells beforehand whether writeFile() could create the file.
Status checkWritable(const QString &path);

} // namespace stallscope
