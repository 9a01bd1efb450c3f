#pragma once

#include "core/base/result.h"

#include <QFile>

#include <memory>

struct ZSTD_CCtx_s;
struct ZSTD_DCtx_s;

namespace stallscope {

/// A file that only grows, by compressed pieces that each have a checksum and can be read alone.
class FrameFile {
public:
    static constexpr int format = 1;

    struct Frame {
        QByteArray content;
        qint64 next = 0; ///< Where the one after it starts.
    };

    /// With no path, it is a temporary file.
    static Result<FrameFile> create(const QString &path = {});
    static Result<FrameFile> open(const QString &path);

    /// Where the first frame starts.
    static qint64 firstPlace();
    /// Of the whole frames.
    qint64 size() const { return m_size; }
    QString path() const { return m_file->fileName(); }

    /// Gives the place where it starts.
    Result<qint64> append(QByteArrayView content);
    Result<Frame> read(qint64 place);

private:
    explicit FrameFile(std::unique_ptr<QFile> file);
    Status write(const QByteArray &bytes);

    std::unique_ptr<QFile> m_file;
    qint64 m_size = 0;
    std::shared_ptr<ZSTD_CCtx_s> m_packer;
    std::shared_ptr<ZSTD_DCtx_s> m_unpacker;
};

} // namespace stallscope
