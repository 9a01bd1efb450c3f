#pragma once

#include "tests/support/daemon.h"

#include <QJsonObject>

namespace stallscope::test {

/// The system's nginx on loopback, with one server on four ports.
///
/// It has /ok, /status/NNN for a few, /lost (closes unanswered), /text (compressible), /slow (300 ms),
/// /hang (never answers) and /small (takes at most 1 KiB).
class Nginx {
public:
    enum Port { Plain, Tls, H2c, H2 };

    explicit Nginx(const QByteArray &directives = {}, const QString &certificate = "server");
    ~Nginx();

    quint16 port(Port which) const { return m_ports.at(which); }
    QString url(Port which, const QString &path = "/ok") const;
    /// The access log, once it has `atLeast` lines or some seconds have passed.
    QList<QJsonObject> log(int atLeast) const;
    /// Connections accepted so far, by nginx's own count.
    int accepted();

private:
    struct Parts;
    std::array<quint16, 4> m_ports{freePort(), freePort(), freePort(), freePort()};
    std::unique_ptr<Parts> m_parts;
    int m_ownConnections = 0;
};

/// How many different values a field of the log has.
int distinct(const QList<QJsonObject> &log, const QString &field);

} // namespace stallscope::test
