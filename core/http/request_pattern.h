#pragma once

#include "core/base/result.h"
#include "core/http/url.h"

#include <QRegularExpression>

namespace stallscope {

/// What --match picks. One that is made by default picks every request.
class RequestPattern {
public:
    /// `text` is "[METHOD] [HOST][/PATH]", where the path is a beginning, and * stands for anything.
    static Result<RequestPattern> parse(const QString &text);

    bool matches(const QByteArray &method, const HttpUrl &url) const;
    /// Empty for any.
    const QByteArray &method() const { return m_method; }

private:
    QByteArray m_method;
    std::optional<QRegularExpression> m_place;
};

} // namespace stallscope
