#pragma once

#include <QString>

#include "core/scenario/form_field.h"
#include <vector>

namespace stallscope {

/// The JSON that carries a GraphQL query. `text` may end with a blank line and an object of variables.
QString graphQlBody(const QString &text);
/// As a browser encodes a form's name or value.
QString formEncoded(const QString &text);

} // namespace stallscope
