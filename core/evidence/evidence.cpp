#include "core/evidence/evidence.h"

#include "core/base/tr.h"
#include "core/engine/history.h"
#include "core/evidence/run_builder.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <unistd.h>

namespace stallscope {

namespace {

bool isPipe(const QString &path)
{
    const QFileInfo info(path);
    return path == "-" || (info.exists() && !info.isFile() && !info.isDir());
}

/// A pipe cannot be looked into and then read again, so it is copied to a file.
Result<Trace> loadPiped(RunSource source)
{
    const QString path = source.paths.first();
    const QTemporaryDir folder;
    QFile pipe(path);
    QFile copy(folder.filePath(path == "-" ? "stdin" : "pipe"));
    if (!(path == "-" ? pipe.open(STDIN_FILENO, QIODevice::ReadOnly) : pipe.open(QIODevice::ReadOnly)))
        return Problem{pipe.errorString(), {}, {path}};
    bool isWhole = copy.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    for (QByteArray piece; isWhole && !(piece = pipe.read(mebibyte)).isEmpty();) {
        if (source.progress && !source.progress(copy.pos()))
            return Problem{Tr::tr("the reading was cancelled")};
        if (copy.pos() > mostPipedBytes)
            return Problem{Tr::tr("a pipe may bring up to %1; save it to a file first").arg(formatSize(mostPipedBytes)),
                           {},
                           {path}};
        isWhole = copy.write(piece) == piece.size();
    }
    if (!isWhole)
        return Problem{Tr::tr("cannot keep a temporary copy: %1").arg(copy.errorString()), {}, {path}};
    source.paths = QStringList{copy.fileName()};
    auto trace = loadRun(source);
    return trace ? std::move(trace) : Problem{trace.error().text().replace(copy.fileName(), path)};
}

} // namespace

std::optional<EvidenceKind> evidenceKindOf(const QString &path)
{
    const QFileInfo info(path);
    if (isPipe(path))
        return std::nullopt;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QByteArray start = file.read(4 * kibibyte);
    if (QByteArrayList{"d4c3b2a1", "a1b2c3d4", "4d3cb2a1", "a1b23c4d", "0a0d0d0a"}.contains(start.left(4).toHex()))
        return EvidenceKind::Capture;
    static const QRegularExpression har(R"(\A\x{feff}?\s*\{\s*"log"\s*:\s*\{)");
    static const QRegularExpression run(R"(\A\x{feff}?\s*\{\s*"format"\s*:|\A\s*\z)");
    const QString text = QString::fromUtf8(start);
    if (text.contains(har) || info.suffix().toLower() == "har")
        return EvidenceKind::Har;
    // A log in JSON has an object on each line.
    const bool isOneObject = (text.trimmed().startsWith('{') || info.suffix().toLower() == "json") &&
                             (!text.section('\n', 0, 0).trimmed().endsWith('}') || !text.contains("\"status\""));
    return text.contains(run) || (isOneObject && !text.contains("}\n{")) ? std::nullopt
                                                                         : std::optional(EvidenceKind::Log);
}

Result<Trace> loadRun(const RunSource &source)
{
    const QString &first = source.paths.first();
    if (source.paths.size() == 1 && source.logFormat.isEmpty() && isPipe(first))
        return loadPiped(source);
    const auto kind =
        source.logFormat.isEmpty() && source.paths.size() == 1 ? evidenceKindOf(first) : EvidenceKind::Log;
    if (kind != EvidenceKind::Capture && !source.keyLog.isEmpty())
        return Problem{Tr::tr("it is for a packet capture"), "--keys"};
    if (!kind && (source.from || source.to || !source.match.isEmpty()))
        return Problem{Tr::tr("--from, --to and --match are for a log, a capture or a HAR file")};
    if (const QFileInfo file(first); source.paths.size() == 1 && file.isFile() && file.size() == 0)
        return Problem{Tr::tr("the file is empty"), {}, {first}};
    if (!kind)
        return loadSavedRun(first);
    const auto match = RequestPattern::parse(source.match);
    if (!match)
        return match.error();
    RunBuilder builder(source, *kind, *match);
    const Status read = *kind == EvidenceKind::Log       ? readLogs(source, builder)
                        : *kind == EvidenceKind::Capture ? readCapture(source, builder)
                                                         : readHar(first, builder);
    return read ? builder.finish() : read.error();
}

} // namespace stallscope
