#pragma once

#include "core/scenario/scenario.h"

namespace stallscope {

/// Whether a body is meant as JSON, valid or not.
bool looksLikeJson(QByteArrayView body);
/// The Content-Type of a body, or a body's file, that the user gave none.
QByteArray usualContentType(QByteArrayView body, const QString &bodyFile);

struct JsonMistake {
    qsizetype position = 0; ///< In `request.body`, as typed.
    QString message;
};
/// The first mistake in a body that goes as JSON.
std::optional<JsonMistake> findJsonMistake(const Scenario &scenario);

} // namespace stallscope
