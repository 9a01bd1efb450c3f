#pragma once

#include "core/base/result.h"

#include <QIODevice>
#include <memory>

namespace stallscope {

/// Some bytes of a body, and the file that follows them, if any.
struct BodyPart {
    QByteArray bytes;
    QString file;
};

/// An open device that reads the parts one after another, and can seek.
Result<std::unique_ptr<QIODevice>> openJoined(const std::vector<BodyPart> &parts);

} // namespace stallscope
