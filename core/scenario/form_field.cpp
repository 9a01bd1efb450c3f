#include "core/scenario/form_field.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QMimeDatabase>
#include <QRegularExpression>

namespace stallscope {

FormField FormField::parse(const QString &line)
{
    FormField field{line.section('=', 0, 0), line.section('=', 1)};
    const bool isFile = field.value.startsWith('@');
    const auto takeSuffix = [&](const QRegularExpression &pattern, QString &into) {
        if (const auto match = pattern.match(field.value); match.hasMatch()) {
            into = match.captured(1);
            field.value.truncate(match.capturedStart());
        }
    };
    static const QRegularExpression type(R"(;type=([\w.+-]+/[\w.+-]+(?:; ?charset=[\w-]+)?)\z)");
    static const QRegularExpression name(R"(;filename=([^;]+)\z)");
    takeSuffix(type, field.contentType);
    if (isFile) {
        takeSuffix(name, field.fileName);
        takeSuffix(type, field.contentType);
        field.file = std::exchange(field.value, {}).mid(1);
    }
    field.value.remove(0, field.value.startsWith('\\') ? 1 : 0);
    return field;
}

QString FormField::line() const
{
    const QString content = !file.isEmpty()                                   ? '@' + file
                            : value.startsWith('@') || value.startsWith('\\') ? '\\' + value
                                                                              : value;
    return name + '=' + content + (fileName.isEmpty() ? "" : ";filename=" + fileName) +
           (contentType.isEmpty() ? "" : ";type=" + contentType);
}

void setMultipartBody(HttpRequest &request, const std::vector<FormField> &fields)
{
    // Made from the fields, so that no value holds it, and a repeat under the same key has the same bytes.
    QCryptographicHash digest(QCryptographicHash::Sha256);
    for (const FormField &field : fields)
        digest.addData(field.line().toUtf8());
    const QByteArray boundary = "----stallscope" + digest.result().left(12).toHex();
    const auto quoted = [](QString text) {
        return '"' + text.replace('"', "%22").replace('\r', "%0D").replace('\n', "%0A").toUtf8() + '"';
    };

    QByteArray text;
    for (const FormField &field : fields) {
        text += "--" + boundary + "\r\nContent-Disposition: form-data; name=" + quoted(field.name);
        QString type = field.contentType;
        if (!field.file.isEmpty()) {
            text +=
                "; filename=" + quoted(field.fileName.isEmpty() ? QFileInfo(field.file).fileName() : field.fileName);
            type = type.isEmpty() ? QMimeDatabase().mimeTypeForFile(field.file, QMimeDatabase::MatchExtension).name()
                                  : type;
        }
        text += (type.isEmpty() ? "" : "\r\nContent-Type: " + type.simplified().toUtf8()) + "\r\n\r\n" +
                field.value.toUtf8();
        if (!field.file.isEmpty())
            request.parts.push_back({std::exchange(text, {}), field.file});
        text += "\r\n";
    }
    text += "--" + boundary + "--\r\n";
    if (request.parts.empty())
        request.body = text;
    else
        request.parts.push_back({text});

    if (request.lacks("content-type"))
        request.headers.append(Header{"Content-Type", "multipart/form-data"});
    for (Header &header : request.headers)
        header.value +=
            header.is("content-type") && !header.value.contains("boundary=") ? "; boundary=" + boundary : "";
}

} // namespace stallscope
