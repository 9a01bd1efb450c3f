#include "core/diagnosis/factors.h"

#include "core/base/tr.h"

#include <bit>

namespace stallscope {

QString Factor::label() const
{
    QStringList words = QString::fromUtf8(header).split('-');
    for (QString &word : words)
        word = word.left(1).toUpper() + word.mid(1);
    return std::array{words.join('-'), Tr::tr("Address"), Tr::tr("Path"), Tr::tr("Size"), Tr::tr("Connection")}.at(
        static_cast<std::size_t>(kind));
}

QString factorOf(const Trace &trace, const Attempt &attempt, const Factor &factor)
{
    return factor.kind == Factor::Kind::Header ? QString::fromUtf8(responseHeader(attempt, factor.header)).left(100)
                                               : factorsOf(trace, attempt)[factor];
}

std::map<Factor, QString> factorsOf(const Trace &trace, const Attempt &attempt)
{
    static const QRegularExpression restating(
        R"(\A(date|age|expires|last-modified|etag|vary|connection|keep-alive|retry-after|transfer-encoding|cache-control|pragma|set-cookie|content-.*|accept-.*)\z|tim(e|ing)|duration|latency|elapsed|ratelimit)");
    thread_local QHash<QByteArray, bool> restates;
    if (restates.size() > 1000)
        restates.clear();

    using enum Factor::Kind;
    std::map<Factor, QString> values{{{Path}, '/' + attempt.url.section('/', 3).section('?', 0, 0)}};
    if (attempt.connection) {
        values[{Address}] = trace.connection(*attempt.connection).peer;
        values[{Connection}] = '#' + QString::number(*attempt.connection);
    }
    if (!attempt.peer.isEmpty())
        values[{Address}] = attempt.peer;
    // In steps of sixteen times.
    const auto replySize = attempt.succeeded()                 ? attempt.response->wireSize
                           : attempt.response && attempt.error ? attempt.response->promisedSize
                                                               : std::nullopt;
    if (const qint64 size = std::max(attempt.request.size, replySize.value_or(0)); replySize || size > 0)
        values[{Size}] = size < 4 * kibibyte
                             ? Tr::tr("under %1").arg(formatSize(4 * kibibyte))
                             : Tr::tr("over %1").arg(
                                   formatSize(qint64(1) << ((std::bit_width(static_cast<quint64>(size)) - 1) / 4 * 4)));
    for (const auto &[name, value] : attempt.response ? headersOf(*attempt.response) : Headers()) {
        const QByteArray small = name.toLower();
        if (!restates.contains(small))
            restates.insert(small, QString(small).contains(restating));
        if (!restates.value(small))
            values[{Header, small}] = QString::fromUtf8(value).left(100);
    }
    return values;
}

} // namespace stallscope
