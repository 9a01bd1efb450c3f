#pragma once

#include <QString>

namespace stallscope {

/// A shell command with the mark in place of whatever is, or looks like, a credential.
QString redactedCommand(const QString &command);

} // namespace stallscope
