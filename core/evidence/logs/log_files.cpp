#include "core/evidence/logs/log_files.h"

#include "core/base/tr.h"
#include "core/trace/redactor.h"

#include <QCache>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

#include <unistd.h>
#include <zlib.h>

namespace stallscope {

namespace {

constexpr int longestLogLine = 64 * kibibyte;
constexpr qsizetype linesToTellFormat = 1000;
/// A request is logged when it ends, so one that began earlier may come this many lines later.
constexpr std::size_t mostLinesOutOfOrder = 100'000;

/// One file, gzipped or not.
class LogFile {
public:
    Status open(const QString &path, std::vector<std::unique_ptr<LogFormat>> formats)
    {
        m_file.reset(path == "-" ? gzdopen(::dup(STDIN_FILENO), "rb") : gzopen(QFile::encodeName(path), "rb"));
        if (!m_file)
            return Problem{qt_error_string(), {}, {path}};
        gzbuffer(m_file.get(), 256 * kibibyte);
        for (auto text = nextText(); text; text = std::ssize(m_ahead) < linesToTellFormat ? nextText() : std::nullopt)
            m_ahead.push_back(text->toByteArray());
        qsizetype most = 0;
        for (auto &format : formats) {
            const auto fits =
                std::ranges::count_if(m_ahead, [&](const QByteArray &text) { return format->read(text).has_value(); });
            // A shorter format also fits the lines of a longer one that are cut off.
            if (fits > most + most / 10) {
                most = fits;
                m_format = std::move(format);
            }
        }
        if (m_format || m_ahead.empty())
            return Done{};
        return Problem{
            formats.size() == 1
                ? Tr::tr("none of its first lines fits the given log format")
                : Tr::tr("this is no run file, capture, HAR file or access log of a known format. For "
                         "nginx, give the text of its log_format (--log-format). If it is a scenario, run it first"),
            {},
            {path}};
    }

    std::optional<LogLine> next()
    {
        while (m_format) {
            QByteArray held;
            if (!m_ahead.empty()) {
                held = std::move(m_ahead.front());
                m_ahead.pop_front();
            }
            const auto text = held.isEmpty() ? nextText() : QByteArrayView(held);
            if (!text)
                break;
            if (auto line = m_format->read(*text))
                return line;
            if (unread++ == 0)
                example = text->toByteArray();
        }
        return std::nullopt;
    }

    qint64 position() const { return gzoffset(m_file.get()); }
    QString caveat() const { return m_format ? m_format->caveat() : QString(); }
    bool isDamaged() const
    {
        int error = Z_OK;
        gzerror(m_file.get(), &error);
        return error != Z_OK;
    }

    int unread = 0;
    QByteArray example; ///< The first line that was not understood.

private:
    /// Never empty. It lasts until the next.
    std::optional<QByteArrayView> nextText()
    {
        while (gzgets(m_file.get(), m_buffer.data(), longestLogLine)) {
            QByteArrayView text = QByteArrayView(m_buffer.constData()).trimmed();
            text = text.startsWith("\xef\xbb\xbf") ? text.sliced(3) : text;
            // Docker's json-file driver wraps each line.
            if (text.startsWith("{\"log\":"))
                text = m_unwrapped = QJsonDocument::fromJson(text.toByteArray())["log"].toString().trimmed().toUtf8();
            if (!text.isEmpty())
                return text;
        }
        return std::nullopt;
    }

    std::unique_ptr<gzFile_s, int (*)(gzFile)> m_file{nullptr, gzclose};
    std::unique_ptr<LogFormat> m_format;
    std::deque<QByteArray> m_ahead;
    QByteArray m_buffer{longestLogLine, '\0'};
    QByteArray m_unwrapped;
};

Result<std::vector<std::unique_ptr<LogFormat>>> formatsFor(const RunSource &source)
{
    if (source.logFormat.isEmpty())
        return knownLogFormats();
    auto format = nginxLogFormat(source.logFormat);
    if (!format)
        return format.error();
    std::vector<std::unique_ptr<LogFormat>> formats;
    formats.push_back(std::move(*format));
    return formats;
}

QStringList notesOn(const std::deque<LogFile> &files, const QStringList &paths)
{
    static const QRegularExpression address(
        R"(\b\d{1,3}(\.\d{1,3}){3}\b|\b[0-9a-f]{1,4}(:[0-9a-f]{0,4}){2,6}:[0-9a-f]{1,4}\b(?<=[a-f]|::\d))");
    static const QRegularExpression query(R"(\?\S*)");
    QStringList notes;
    int unread = 0;
    QString example;
    for (qsizetype i = 0; const LogFile &file : files) {
        notes << file.caveat();
        if (const QString &path = paths[i++]; file.isDamaged())
            notes << Tr::tr("%1 is damaged or cut off, and was read up to there.").arg(path);
        unread += file.unread;
        example = example.isEmpty() ? QString::fromUtf8(Redactor().body(file.example, true)) : example;
    }
    if (unread > 0)
        notes << Tr::tr("%n line(s) could not be understood, such as: %1", nullptr, unread)
                     .arg(example.replace(address, "ADDRESS").replace(query, "?…").left(160));
    notes.removeDuplicates();
    notes.removeAll(QString());
    return notes;
}

/// A log that names only the second in which a request ended can make a retry seem to begin before its request failed.
class RetryAligner {
public:
    /// For lines in the order of their file.
    void align(LogLine &line)
    {
        constexpr qint64 second = 1s / 1us;
        const qint64 length = line.length.value_or(0s) / 1us;
        const bool hasFailed = line.status >= 400 || line.clientLeft || line.bodyCut;
        if ((line.start + length) % second != 0 || (!hasFailed && m_failedAt.isEmpty()))
            return;
        const size_t request = qHashMulti(0, line.client, line.method, line.host, line.target);
        if (const std::unique_ptr<qint64> failed(m_failedAt.take(request));
            failed && *failed > line.start && *failed < line.start + second) {
            line.start = *failed;
            line.isMoved = true;
        }
        if (hasFailed)
            m_failedAt.insert(request, new qint64(line.start + length));
    }

private:
    QCache<size_t, qint64> m_failedAt{10'000};
};

} // namespace

Result<QStringList> readLogLines(const RunSource &source, const std::function<void(const LogLine &)> &take,
                                 const std::function<Status(qint64)> &check)
{
    std::deque<LogFile> files;
    // The next line of each file, by its end.
    std::multimap<qint64, std::pair<LogLine, LogFile *>> heads;
    RetryAligner aligner;
    const auto advance = [&](LogFile &file) {
        if (auto line = file.next()) {
            aligner.align(*line);
            const qint64 end = line->start + line->length.value_or(0s) / 1us;
            heads.emplace(end, std::pair(std::move(*line), &file));
        }
    };
    for (const QString &path : source.paths) {
        auto formats = formatsFor(source);
        if (const Status opened = formats ? files.emplace_back().open(path, std::move(*formats)) : formats.error();
            !opened)
            return opened.error();
        advance(files.back());
    }
    std::multimap<qint64, LogLine> waiting;
    for (qint64 count = 1; !heads.empty() || !waiting.empty(); ++count) {
        if (!heads.empty()) {
            auto head = heads.extract(heads.begin());
            const qint64 start = head.mapped().first.start;
            waiting.emplace_hint(waiting.end(), start, std::move(head.mapped().first));
            advance(*head.mapped().second);
        }
        if (heads.empty() || waiting.size() > mostLinesOutOfOrder)
            take(waiting.extract(waiting.begin()).mapped());
        if (count % 10'000 != 0)
            continue;
        qint64 bytes = 0;
        for (const LogFile &file : files)
            bytes += file.position();
        if (const Status fine = check(bytes); !fine)
            return fine.error();
    }
    return notesOn(files, source.paths);
}

} // namespace stallscope
