#pragma once

#include "core/base/result.h"
#include "core/http/headers.h"

#include <QJsonDocument>
#include <QJsonValue>

namespace stallscope {

/// What a check or a capture may look at.
struct ResponseParts {
    int status = 0;
    Headers headers;
    QByteArray body;
    bool isCut = false; ///< `body` is only the start.

    /// Parsed at the first use. Undefined if the body is not JSON.
    const QJsonValue &json() const;

    mutable std::optional<QJsonValue> parsed;
};

/// Names a part of a response: `status`, `body`, `header.NAME`, or `json` and a path such as `.items[0].id`.
struct ResponseField {
    enum class Kind { Status, Body, Header, Json };
    /// A member's name, or a place in a list.
    using Step = std::variant<QString, qsizetype>;

    /// Reads one from the start of `text`, and removes it there.
    static Result<ResponseField> take(QString &text);

    /// `text` must hold nothing else.
    static Result<ResponseField> parse(QString text);
    /// The problem says what the response has instead.
    Result<QJsonValue> valueIn(const ResponseParts &response) const;

    /// As plainText(), but a number keeps every digit.
    Result<QString> textIn(const ResponseParts &response) const;

    Kind kind = Kind::Status;
    QByteArray header;
    std::vector<Step> path;
};

/// A captured value, and those of its parts that a server may also use alone.
QList<QByteArray> secretsInCaptured(const QString &text);
/// A string as it is, and anything else as JSON.
QString plainText(const QJsonValue &value);
QString jsonText(const QJsonValue &value);
/// Undefined if it is not JSON.
QJsonValue parseJsonValue(const QByteArray &text);

} // namespace stallscope
