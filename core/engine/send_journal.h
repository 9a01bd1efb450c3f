#pragma once

#include "core/base/result.h"
#include "core/base/units.h"

#include <QFile>

#include <memory>

namespace stallscope {

/// A write that is about to leave, redacted.
struct SentWrite {
    int call = 0;
    Duration at{};
    QByteArray method;
    QString url;
    std::optional<QString> requestId;
    std::optional<QString> key;
};

/// Hands each write's request id and key to the system before the write leaves, so that they outlive the process. The
/// entries are numbered from 0, and lie in files of a fixed number each.
class SendJournal {
public:
    explicit SendJournal(QString folder) : m_folder(std::move(folder)) {}

    Status note(const SentWrite &write);
    qint64 count() const { return m_count; }

    static std::vector<SentWrite> readFrom(const QString &folder, qint64 first);
    /// Deletes the files that hold only entries from `from` up to, and not including, `to`.
    static void forget(const QString &folder, qint64 from, qint64 to);

private:
    QString m_folder;
    std::unique_ptr<QFile> m_file;
    qint64 m_count = 0;
};

} // namespace stallscope
