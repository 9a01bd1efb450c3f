#pragma once

#include "core/base/result.h"

#include <QMap>
#include <QObject>

#include <functional>

namespace stallscope {

/// Named credentials in the system keychain. The data folder holds only their names and where each may go.
/// It needs the main thread's event loop. Each answer comes once, from that loop, unless the asker has gone.
class Secrets : public QObject {
public:
    struct Entry {
        QString name;
        QStringList hosts;
        bool inMemory = false; ///< There was no keyring to take it, so it lasts until the program ends.
    };
    struct Found {
        QMap<QString, QString> values;
        bool keyringFailed = false;
    };
    using Answered = std::function<void(const Status &)>;

    /// Reads "api.example.com, https://other.example:8443", as a person writes it.
    static Result<QStringList> parseHosts(const QString &text);

    QStringList names() const;
    std::vector<Entry> entries() const;
    QStringList hostsOf(const QString &name) const;
    void allow(const QString &name, const QString &host);

    /// Those that do not exist are left out.
    void load(const QStringList &names, QObject *asker, std::function<void(const Found &)> found);
    /// A problem means that the secret is kept in memory only.
    void store(const QString &name, const QString &value, const QStringList &hosts, QObject *asker, Answered answered);
    void keepInMemory(const QString &name, const QString &value, const QStringList &hosts = {});
    void remove(const QString &name, QObject *asker, Answered answered);

    static QString noKeyringText();

private:
    struct Kept {
        QString value;
        QStringList hosts;
    };

    QMap<QString, Kept> m_memory;
};

} // namespace stallscope
