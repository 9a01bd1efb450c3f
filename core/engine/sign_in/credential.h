#pragma once

#include "core/http/aws_signature.h"
#include "core/scenario/scenario.h"
#include "core/trace/redactor.h"

namespace stallscope {

/// What signing in gives. It is never written anywhere.
struct Credential {
    QString token;
    std::optional<AwsSigner> aws;
    std::optional<QDateTime> expires;

    /// It expires when its claim `exp` says, if it is a JWT.
    static Result<Credential> ofToken(const QString &token);
    Status addTo(HttpRequest &request, const AuthSettings &auth) const;
    void hideFrom(Redactor &redactor) const;
};

using CredentialReady = std::function<void(const Result<Credential> &)>;

} // namespace stallscope
