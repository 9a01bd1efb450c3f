#pragma once

#include <QString>

namespace stallscope::test {

/// The path of a file made once with the openssl program: `ca.pem`, and NAME.pem with NAME.key for `server`,
/// `expired`, `elsewhere` and `client`, all signed by that CA; `locked.key` is the client's key under "open sesame".
QString certificateFile(const QString &name);

} // namespace stallscope::test
