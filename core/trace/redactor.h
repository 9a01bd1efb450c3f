#pragma once

#include "core/http/credentials.h"
#include "core/scenario/scenario.h"
#include "core/trace/echo_finder.h"

#include <QHash>

namespace stallscope {

/// Removes credentials on their way into the trace: those in a place that names them, and known values anywhere.
class Redactor {
public:
    /// It is then removed in any usual encoding. A value under four bytes is removed only where a name marks it.
    void addSecret(const QByteArray &value) { m_secrets.add(value); }
    void addSecretsOf(const Header &header);
    /// A variable whose value is, or is part of, a credential.
    void addSecretVariable(const QString &name) { m_secretVariables << name; }

    /// From now on the mark in a header or a body ends in a salted digest, so that replies can still be compared.
    void keepValuesApart(const QByteArray &salt) { m_salt = salt; }

    bool holdsSecret(const QByteArray &bytes) const { return m_secrets.foundIn(bytes); }
    bool isCredential(const Header &header);

    QString text(const QString &text) const;
    /// As valid UTF-8 lines. The values of credential headers are added to `found`.
    QByteArray headers(const Headers &headers, QList<QByteArray> *found = nullptr);
    /// A body that is not `whole` may end in the first part of a secret.
    QByteArray body(const QByteArray &bytes, bool whole, const QList<QByteArray> &alsoSecret = {}) const;
    LabStep step(LabStep step) const;
    /// Keeps `{{references}}`, and removes credentials that were written out.
    Scenario scenario(Scenario scenario) const;

private:
    bool hasCredentialName(const QByteArray &name);
    QString markFor(const QString &value) const;

    EchoFinder secretsAnd(const QList<QByteArray> &others) const;

    EchoFinder m_secrets;
    QStringList m_secretVariables;
    QHash<QByteArray, bool> m_knownNames;
    QByteArray m_salt; ///< Empty while all marks are alike.
};

} // namespace stallscope
