#pragma once

#include "core/trace/attempt.h"

#include <memory>

struct z_stream_s;

namespace stallscope {

/// Undoes gzip or deflate as a body streams past, counts it, and keeps its start.
class BodyDecoder {
public:
    /// Any other `contentEncoding` is kept as it came.
    BodyDecoder(const QByteArray &contentEncoding, qint64 keep);
    ~BodyDecoder();

    [[nodiscard]] std::optional<Failure> append(QByteArrayView bytes);
    /// A failure if the compressed stream stopped short.
    [[nodiscard]] std::optional<Failure> finish() const;

    const QByteArray &start() const { return m_start; }
    qint64 size() const { return m_size; }
    qint64 wireSize() const { return m_wireSize; }

private:
    std::optional<Failure> inflateSome(QByteArrayView bytes);
    void keep(QByteArrayView bytes);

    QByteArray m_encoding;
    qint64 m_keep;
    std::unique_ptr<z_stream_s> m_inflater;
    bool m_complete = false;
    QByteArray m_start;
    qint64 m_size = 0;
    qint64 m_wireSize = 0;
};

} // namespace stallscope
