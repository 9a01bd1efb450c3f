#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <vector>

namespace stallscope {

struct CurlOption {
    QString name; ///< The long one, without dashes. A bare URL is "url".
    QString value;
};

/// Undoes curl's short forms: -sSL, -XPOST, -m5.
Result<std::vector<CurlOption>> curlOptionsOf(const QStringList &words);
/// Whether it changes only what curl prints or saves.
bool shapesOnlyOutput(const QString &name);

} // namespace stallscope
