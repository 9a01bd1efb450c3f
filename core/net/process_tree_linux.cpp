#include "core/net/process_tree.h"

#include <QDir>
#include <QMultiHash>

namespace stallscope {

QList<qint64> descendantsOf(qint64 ancestor)
{
    QMultiHash<qint64, qint64> children;
    for (const QString &name : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs, QDir::Unsorted)) {
        // The parent is the second field after the name, which may hold anything.
        QFile file("/proc/" + name + "/stat");
        const QByteArray status = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        children.insert(status.mid(status.lastIndexOf(')')).split(' ').value(2).toLongLong(), name.toLongLong());
    }
    QList<qint64> all = children.values(ancestor);
    for (qsizetype i = 0; i < all.size(); ++i)
        all += children.values(all[i]);
    return all;
}

} // namespace stallscope
