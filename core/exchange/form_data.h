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
/// As a browser encodes a form's name or value.
QString formEncoded(const QString &text);

} // namespace stallscope
