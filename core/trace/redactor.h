#pragma once

#include "core/http/credentials.h"
#include "core/http/http_request.h"
#include "core/scenario/response_field.h"
#include "core/scenario/scenario.h"
#include "core/scenario/template.h"
#include "core/trace/encoded_secret_finder.h"

#include <QHash>

namespace stallscope {

/// Removes credentials on their way into the trace: those in a place that names them, and known values anywhere.
class Redactor {
public:
    /// Knows the credentials that the scenario's text shows, even if the scenario cannot run.
    static Redactor of(const Scenario &scenario, const Environment &environment);

    /// It is then removed in any usual encoding. A value under four bytes is removed only where a name marks it.
    void addSecret(const QByteArray &value);
    void addSecretsOf(const Header &header);
    /// Those in its URL, its headers and the start of its body.
    void addSecretsOf(const HttpRequest &request);
    void addSecretsOf(const Redactor &other);
    /// For a client that lasts, and whose tokens change.
    /// Those of `lasting` stay.
    void forgetOldSecrets(const Redactor &lasting);
    void forgetOldSecrets() { m_secrets.keepLatest(200); }
    /// A variable whose value is, or is part of, a credential.
    void addSecretVariable(const QString &name) { m_secretVariables << name; }

    /// From now on the mark in a header or a body ends in a salted digest, so that replies can still be compared.
    void keepValuesApart(const QByteArray &salt) { m_salt = salt; }

    /// The parts of a response that `[capture]` takes, which are credentials whatever their names.
    const std::vector<ResponseField> &capturedFields() const { return m_captured; }

    /// It changes whenever the same text could come out otherwise.
    qint64 generation() const { return m_generation; }
    bool holdsSecret(const QByteArray &bytes) const { return m_secrets.foundIn(bytes); }
    bool isCredential(const Header &header);

    QString text(const QString &text) const;
    /// As valid UTF-8 lines. The values of credential headers are added to `found`.
    QByteArray headers(const Headers &headers, QList<QByteArray> *found = nullptr);
    /// As text(), and quicker for what it has just seen.
    const QString &recurring(const QByteArray &text) { return cleanText(text).text; }
    const QByteArray &recurringUtf8(const QByteArray &text) { return cleanText(text).utf8; }
    /// A body that is not `whole` may end in the first part of a secret.
    QByteArray body(const QByteArray &bytes, bool whole, const QList<QByteArray> &alsoSecret = {}) const;
    LabStep step(LabStep step) const;
    /// Keeps `{{references}}`, and removes credentials that were written out.
    Scenario scenario(Scenario scenario) const;

private:
    struct CleanHeader {
        Header raw;
        QByteArray line;
        bool isCredential = false;
    };

    struct CleanHead {
        std::vector<CleanHeader> headers;
        QByteArray lines; ///< Those of all its headers. Null if it brought secrets of its own.
    };
    struct CleanText {
        QByteArray raw;
        QString text;
        QByteArray utf8;
    };

    const CleanText &cleanText(const QByteArray &raw);
    void clean(const Header &header, const EncodedSecretFinder &secrets, CleanHeader &into);
    void forgetResults();
    bool hasCredentialName(const QByteArray &name);
    QString markFor(const QString &value) const;

    EncodedSecretFinder secretsAnd(const QList<QByteArray> &others) const;

    EncodedSecretFinder m_secrets;
    QStringList m_secretVariables;
    std::vector<ResponseField> m_captured;
    QHash<QByteArray, bool> m_knownNames;
    // Most of one call's text is the same as the last one's.
    std::array<CleanHead, 2> m_lastHeads; ///< Of a request, and of a response.
    std::array<CleanText, 4> m_lastTexts;
    std::size_t m_nextText = 0;
    qint64 m_generation = 0;
    QByteArray m_salt; ///< Empty while all marks are alike.
};

/// The scenario as it may be stored without the user asking.
Scenario withoutCredentials(const Scenario &scenario);

} // namespace stallscope
