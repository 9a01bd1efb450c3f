#pragma once

#include <QString>

#include <vector>

namespace stallscope {

struct FormField {
    QString name;
    QString value;
    QString contentType;
};

struct FormBody {
    QString contentType;
    QString text;
};

FormBody multipartBody(const std::vector<FormField> &fields);
/// The JSON that carries a GraphQL query. `text` may end with a blank line and an object of variables.
QString graphQlBody(const QString &text);
/// As a browser encodes a form's name or value.
QString formEncoded(const QString &text);

} // namespace stallscope
