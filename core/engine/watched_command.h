#pragma once

#include "core/base/result.h"

#include <QProcess>
#include <QTemporaryDir>

namespace stallscope {

/// A user's program, started with the variables that lead it to us. No trust store is touched.
class WatchedCommand : public QProcess {
public:
    struct Route {
        QString url; ///< Ours. It replaces `{{url}}` in the arguments.
        QByteArray authorityDer;
        bool byProxy = false; ///< Set the proxy variables, and those that name our CA.
        bool proxiesLoopback = true;
        QString proxyUrl;
    };

    ~WatchedCommand() override;

    Status launch(QStringList words, const Route &route);
    /// As a shell gives it: 128 and the signal's number if one ended it.
    int status() const;
    /// Ends it and the programs that it has started, if it was started with a process group of its own.
    void killGroup();
    void useOwnGroup();

    /// The program, and its script if the first argument looks like one.
    static QString nameOf(const QStringList &words);
    /// Why no request may have reached us.
    static QString whyNothingCame(const QStringList &words, bool byProxy);

private:
    Status trustAuthority(const QByteArray &der, QProcessEnvironment &environment);

    QTemporaryDir m_folder;
    qint64 m_group = 0;
};

} // namespace stallscope
