#include "core/report/call_filter.h"

#include "core/diagnosis/wording.h"
#include <QRegularExpression>

namespace stallscope {
namespace {

bool hasWord(const Call &call, const QString &word)
{
    static const QRegularExpression statusWord(R"((?i)\A[1-5](\d\d|xx)\z)");
    if (const auto least = word.startsWith('>') ? parseDuration(word.mid(1)) : Problem{}; least)
        return !call.end || *call.end - call.start > *least;
    if (word.contains(statusWord))
        return std::ranges::any_of(call.attempts, [&](const Attempt &attempt) {
            return QString::number(attempt.status.value_or(0)).startsWith(word.back().isDigit() ? word : word.left(1));
        });
    const auto has = [&](const QString &text) { return text.contains(word, Qt::CaseInsensitive); };
    const auto messageHas = [&](const Message &message) {
        return has(message.line) || has(message.headers) || has(message.body);
    };
    return has(call.requestId.value_or("")) || has(call.key.value_or("")) || has(badgeOf(call).text) ||
           std::ranges::any_of(call.attempts, [&](const Attempt &attempt) {
               return has(attempt.url) || has(badgeOf(attempt).text) ||
                      (attempt.error && has(attempt.error->message)) || has(attempt.request.line) ||
                      has(attempt.request.body) || (attempt.response && messageHas(*attempt.response));
           });
}

} // namespace

bool matchesFilter(const Call &call, const QStringList &words)
{
    return std::ranges::all_of(words, [&](const QString &word) {
        return word.size() > 1 && word.startsWith('-') ? !hasWord(call, word.mid(1)) : hasWord(call, word);
    });
}

QString responseHeaderOf(const Attempt &attempt, const QByteArray &name)
{
    return attempt.response ? QString::fromUtf8(findHeader(headersOf(*attempt.response), name).value_or(""))
                            : QString();
}

QString pathOf(const Attempt &attempt)
{
    return '/' + attempt.url.section('/', 3);
}

} // namespace stallscope
