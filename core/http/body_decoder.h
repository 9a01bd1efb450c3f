#pragma once

#include "core/http/decompressor.h"
#include "core/http/headers.h"

namespace stallscope {

/// Undoes a body's codings as it streams past, counts it, and keeps its start.
class BodyDecoder {
public:
    /// A body with a coding that is not known here is kept as it came.
    BodyDecoder(const Headers &headers, qint64 keep);

    /// `decoded` is given the result, in pieces. A problem means that the body is not valid.
    Status append(QByteArrayView bytes, const std::function<void(QByteArrayView)> &decoded = {});
    /// A problem if a compressed stream stopped short.
    Status finish() const;
    bool decodes() const { return !m_stages.empty(); }
    const QByteArray &start() const { return m_start; }
    qint64 size() const { return m_size; }
    qint64 wireSize() const { return m_wireSize; }

private:
    bool pass(std::size_t stage, QByteArrayView bytes, const std::function<void(QByteArrayView)> &decoded);
    bool isBomb() const;

    QByteArray m_codings;
    qint64 m_keep;
    std::vector<std::unique_ptr<Decompressor>> m_stages;
    QByteArray m_start;
    qint64 m_size = 0;
    qint64 m_wireSize = 0;
    qint64 m_produced = 0; ///< By all stages.
};

} // namespace stallscope
