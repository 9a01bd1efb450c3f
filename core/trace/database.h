#pragma once

#include "core/base/result.h"

#include <QVariantList>

#include <functional>
#include <memory>

namespace stallscope {

/// An SQLite file in the data folder, which other processes may have open too. It belongs to one thread.
class Database {
public:
    using Rows = QList<QVariantList>;

    /// Makes the file from `schema` if it is new. One with a later `format` is refused, and left as it is.
    static Result<std::unique_ptr<Database>> open(const QString &name, int format, const QStringList &schema);
    ~Database();

    Result<Rows> query(const QString &statement, const QVariantList &values = {});
    Status run(const QString &statement, const QVariantList &values = {});
    /// Holds the write lock throughout. Nothing of `work` stays unless all of it succeeds.
    Status transaction(const std::function<Status()> &work);

private:
    explicit Database(QString path);

    QString m_path;
    QString m_connection;
};

} // namespace stallscope
