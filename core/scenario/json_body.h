#pragma once

#include "core/scenario/scenario.h"

namespace stallscope {

struct JsonMistake {
    qsizetype position = 0; ///< In `request.body`, as typed.
    QString message;
};
/// The first mistake in a body that goes as JSON.
std::optional<JsonMistake> findJsonMistake(const Scenario &scenario);

} // namespace stallscope
