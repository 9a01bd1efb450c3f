#pragma once

#include "core/engine/sign_in/credential.h"

#include <QProcessEnvironment>

namespace stallscope {

/// Looks where the AWS CLI does, in its order: the variables, the credentials file, `credential_process`, the config
/// file. `done` may come at once.
void findAwsCredential(const AuthSettings &auth, const QProcessEnvironment &variables, QObject *owner,
                       const CredentialReady &done);

} // namespace stallscope
