#include "core/engine/sign_in/aws_profiles.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/engine/sign_in/command_output.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace stallscope {

namespace {

using AwsProfile = QMap<QString, QString>;

/// Empty if the file or the section is missing. QSettings would split a command at its commas.
AwsProfile awsSectionOf(QString path, const QStringList &headings)
{
    static const QRegularExpression heading(R"(\A\s*\[(.*)\])");
    static const QRegularExpression entry(R"(\A(\s*)(\w+)\s*[=:](.*))");
    const auto content = readFile(path.startsWith("~/") ? path.replace(0, 1, QDir::homePath()) : path, mebibyte);
    AwsProfile profile;
    bool isInside = false;
    qsizetype indentOfParent = -1; // Lines further in than a key with no value are its own, as under "s3 =".
    for (const QString &line :
         QString::fromUtf8(content ? *content : QByteArray()).remove(QChar::ByteOrderMark).split('\n')) {
        if (const auto begins = heading.match(line); begins.hasMatch()) {
            isInside = headings.contains(begins.captured(1).remove('"').simplified());
            indentOfParent = -1;
        } else if (const auto found = entry.match(line);
                   isInside && found.hasMatch() && (indentOfParent < 0 || found.capturedLength(1) <= indentOfParent)) {
            profile[found.captured(2).toLower()] = found.captured(3).trimmed();
            indentOfParent = found.captured(3).trimmed().isEmpty() ? found.capturedLength(1) : -1;
        }
    }
    return profile;
}

/// `source` names where the keys were found.
Result<Credential> awsCredentialOf(AwsSigner signer, const QString &source, const QStringList &keys,
                                   const QString &expiration = {})
{
    if (keys[0].isEmpty() || keys[1].isEmpty())
        return Problem{Tr::tr("%1: an AWS access key id and a secret key are both needed").arg(source)};
    if (!isFieldValue((keys.join("") + signer.region + signer.service).toUtf8()))
        return Problem{Tr::tr("%1: an AWS key, the region or the service has a line break").arg(source)};
    signer.keyId = keys[0].toUtf8();
    signer.secretKey = keys[1].toUtf8();
    signer.sessionToken = keys[2].toUtf8();
    const QDateTime end = QDateTime::fromString(expiration, Qt::ISODate);
    return Credential{.aws = signer, .expires = end.isValid() ? std::optional(end) : std::nullopt};
}

} // namespace

void findAwsCredential(const AuthSettings &auth, const QProcessEnvironment &variables, QObject *owner,
                       const CredentialReady &done)
{
    const auto firstOf = [](QStringList values) {
        values.removeAll(QString());
        return values.value(0);
    };
    const QString name =
        firstOf({auth.profile, variables.value("AWS_PROFILE"), variables.value("AWS_DEFAULT_PROFILE"), "default"});
    AwsProfile profile = awsSectionOf(variables.value("AWS_CONFIG_FILE", "~/.aws/config"),
                                      {"profile " + name, name == "default" ? name : QString("profile")});
    const AwsProfile stored =
        awsSectionOf(variables.value("AWS_SHARED_CREDENTIALS_FILE", "~/.aws/credentials"), {name});
    const bool hasStoredKey = stored.contains("aws_access_key_id");
    if (hasStoredKey)
        profile.remove("aws_session_token");
    profile.insert(stored);

    if (!auth.profile.isEmpty() && profile.isEmpty())
        return done(Problem{Tr::tr("the AWS profile %1 does not exist").arg(name), "auth.profile"});
    const AwsSigner signer{.region = firstOf({auth.region, variables.value("AWS_REGION"),
                                              variables.value("AWS_DEFAULT_REGION"), profile.value("region")})
                                         .toUtf8(),
                           .service = auth.service.toUtf8()};
    if (signer.region.isEmpty())
        return done(
            Problem{Tr::tr("no region is set here, in AWS_REGION or in the profile %1").arg(name), "auth.region"});
    if (auth.profile.isEmpty() && !variables.value("AWS_ACCESS_KEY_ID").isEmpty())
        return done(awsCredentialOf(signer, "AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY",
                                    {variables.value("AWS_ACCESS_KEY_ID"), variables.value("AWS_SECRET_ACCESS_KEY"),
                                     variables.value("AWS_SESSION_TOKEN")}));
    // Signing with the keys beside a role would act as somebody else than the AWS CLI does.
    if (profile.contains("role_arn") || profile.contains("sso_account_id"))
        return done(Problem{Tr::tr("the profile %1 uses a role or SSO. Use another profile that has this line: "
                                   "credential_process = aws configure export-credentials --profile %1")
                                .arg(name),
                            "auth.profile"});
    if (!hasStoredKey && profile.contains("credential_process"))
        return readCommandOutput(
            {profile["credential_process"], {}, variables, auth.timeout}, owner, [=](const Result<QByteArray> &output) {
                if (!output)
                    return done(Problem{"credential_process: " + output.error().message});
                const QJsonDocument json = QJsonDocument::fromJson(*output);
                if (json["Version"].toInt() != 1)
                    return done(Problem{Tr::tr("credential_process must print JSON with \"Version\": 1")});
                done(awsCredentialOf(signer, "credential_process",
                                     {json["AccessKeyId"].toString(), json["SecretAccessKey"].toString(),
                                      json["SessionToken"].toString()},
                                     json["Expiration"].toString()));
            });
    if (!profile.contains("aws_access_key_id"))
        return done(Problem{auth.profile.isEmpty()
                                ? Tr::tr("no AWS credentials are in AWS_ACCESS_KEY_ID or in the profile %1").arg(name)
                                : Tr::tr("the AWS profile %1 has no credentials").arg(name)});
    done(awsCredentialOf(
        signer, Tr::tr("the AWS profile %1").arg(name),
        {profile["aws_access_key_id"], profile["aws_secret_access_key"], profile["aws_session_token"]}));
}

} // namespace stallscope
