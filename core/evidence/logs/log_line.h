#pragma once

#include "core/trace/attempt.h"

namespace stallscope {

/// One try of a backend. Times count from its start.
struct LoggedTry {
    QByteArray peer;
    int status = 0; ///< 0 if it has none.
    LoggedFault fault = LoggedFault::None;
    std::optional<Duration> connected;
    std::optional<Duration> answered;
    std::optional<Duration> length;
};

/// What a line of an access log says of one request.
struct LogLine {
    qint64 start = 0; ///< Microseconds since 1970.
    std::optional<Duration> length;
    QByteArray client; ///< Its address and its User-Agent. It only links retries, and enters no run.
    QByteArray method;
    QByteArray host;
    QByteArray target;
    int status = 0;
    qint64 size = 0;
    QByteArrayList ids; ///< Whatever could be a request id or a traceparent.
    std::vector<LoggedTry> tries;
    Duration queued{};
    bool areIdsGuessed = false; ///< They may as well be credentials, and must not be shown.
    bool isMoved = false; ///< Within the whole second that was logged, so that it follows the request that it retries.
    bool clientLeft = false;
    bool bodyCut = false;
};

/// Reads the lines of one product's log. A line may have a prefix, as from syslog or a container runtime.
class LogFormat {
public:
    virtual ~LogFormat() = default;
    /// Absent if it is not of this format, or has no HTTP request.
    virtual std::optional<LogLine> read(QByteArrayView line) const = 0;
    /// What a reader must know of such a log.
    virtual QString caveat() const = 0;
};

/// What is worth adding to nginx's `combined`. A log that has it is known by its look.
constexpr QStringView usefulLogFields =
    uR"(msec=$msec rt=$request_time ua="$upstream_addr" us="$upstream_status" uct="$upstream_connect_time" uht="$upstream_header_time" urt="$upstream_response_time" id="$http_x_request_id")";

/// Those that are known by their look. Of two that fit a line, the earlier knows more.
std::vector<std::unique_ptr<LogFormat>> knownLogFormats();
/// `text` is a log_format's, with or without the directive around it.
Result<std::unique_ptr<LogFormat>> nginxLogFormat(const QString &text);

/// "02/Jan/2006:15:04:05[.000][ -0700]", in microseconds since 1970. With no zone it is taken for UTC.
std::optional<qint64> parseLogTime(QByteArrayView text);
std::optional<qint64> parseIsoTime(QByteArrayView text);
/// Absent for "-", and for what is no number or is negative.
std::optional<Duration> parseLoggedSeconds(QByteArrayView text);
/// Takes "GET /path HTTP/1.1" apart. False if it is nothing like that.
bool readRequestLine(QByteArrayView text, LogLine &line);

} // namespace stallscope
