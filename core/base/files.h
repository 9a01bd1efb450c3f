#pragma once

#include "core/base/result.h"

#include <QIODevice>

#include <functional>

namespace stallscope {

/// The whole file, unless it is larger than `limit` bytes.
Result<QByteArray> readFile(const QString &path, qint64 limit);

/// Replaces the file with what `write` produces, or leaves it as it was.
Status writeFile(const QString &path, const std::function<void(QIODevice &)> &write);

/// Tells beforehand whether writeFile() could create the file.
Status checkWritable(const QString &path);

} // namespace stallscope
