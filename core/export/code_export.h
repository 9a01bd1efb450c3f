#pragma once

#include "core/diagnosis/client_code.h"
#include "core/scenario/form_field.h"
#include "core/scenario/scenario.h"

#include <functional>

namespace stallscope {

/// A redacted scenario's request, ready to be written in another language. Secrets, credentials that were not saved,
/// and the lab's address are all read from the environment there. Generated code is in English.
struct CodeRequest {
    struct Piece {
        enum class Kind { Text, Variable, Call, Generated };
        Kind kind = Kind::Text;
        QString text;
    };
    using Text = std::vector<Piece>;

    static Result<CodeRequest> of(const Scenario &own);

    /// A comment that names the variables to set, then what the code could not express: the `remarks`, and each
    /// setting that is in force but not matched by the pattern `expressed`.
    QString preamble(const QString &commentMark, const QString &expressed, const QStringList &remarks) const;

    /// Whether it is given, or left out on purpose.
    bool hasHeader(const QString &name) const;
    /// For a client that has one value for each name.
    std::vector<std::pair<QString, Text>> joinedHeaders() const;
    /// In small letters: those that a redirect must not take to another origin.
    QStringList ownOriginHeaders() const;
    std::vector<int> transientStatuses() const;
    /// What goes past any proxy, in the form of `no_proxy`.
    QStringList directHosts() const;
    /// False if the run would reach its URL directly, whatever `http_proxy` said.
    bool mayUseProxy() const;
    bool hasCredentialInUrl() const;
    /// The numbers and flags of the retry loop, which read the same in every language, by their names in templates.
    QMap<QString, QString> policyParts() const;

    Scenario scenario;
    Text url;
    Text body;
    std::vector<std::pair<QString, Text>> headers; ///< With the fixed key, and any credential but a Basic one.
    std::vector<std::pair<FormField, Text>> form;  ///< One with files, which only curl is written for; with its values.
    QStringList omitted;                           ///< Usual headers that are left out.
    std::optional<std::pair<Text, Text>> login;
    std::optional<Text> proxy; ///< Only one that the scenario names.
    bool repeatable = false;   ///< Safe to send again even if it was processed.
    QStringList variables;
    QStringList generated;         ///< The names of the values that each call makes anew, such as `uuid`.
    QStringList credentialHeaders; ///< Those that a redirect must not take to another origin.
    bool staysInOrigin = false;    ///< Its body or its key is a credential, so it cannot go there as a write.
};

/// The pieces as one expression of Go or JavaScript. `variable` has a %1 for the name.
QString concatenation(const CodeRequest::Text &text, const QString &variable, const QString &call);
/// A string literal that Go and JavaScript both read.
QString stringLiteral(const QString &text);
/// An expression for the wait before a retry, in terms of v, base, limit, factor, previous and between().
QString jitterExpression(Jitter jitter, const QString &minimum);
QString flagLiteral(bool on);
QString secondsLiteral(std::optional<Duration> time);
QString statusList(const std::vector<int> &statuses);
/// A built-in template with each @NAME@ replaced, in one pass.
QString fillTemplate(const QString &name, const QMap<QString, QString> &parts);

QString curlCommand(const CodeRequest &request);
QString goClient(const CodeRequest &request);
QString k6Script(const CodeRequest &request);
QString clientProgram(const CodeRequest &request, KnownClient client);

} // namespace stallscope
