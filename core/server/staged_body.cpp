#include "core/server/staged_body.h"

#include "core/http/response_head.h"

namespace stallscope {

StagedBody::StagedBody(const LabStep &step, QByteArray usual, bool answersHead) : m_text(std::move(usual))
{
    static const QByteArray filler = QByteArray("0123456789abcde\n").repeated(4096);
    const bool isCut = step.action == LabAction::StallBody || step.action == LabAction::Truncate;
    m_size = step.size.value_or(step.action == LabAction::Drip ? mebibyte
                                : isCut                        ? std::max(kibibyte, 2 * step.after.value_or(0))
                                                               : m_text.size());
    m_toSend = !hasContent(answersHead, step.status) ? 0 : isCut ? step.after.value_or(m_size / 2) : m_size;
    m_isFiller = m_size != m_text.size();
    if (m_isFiller)
        m_text = filler;
}

QByteArrayView StagedBody::take(qint64 most)
{
    const QByteArrayView rest = QByteArrayView(m_text).sliced(m_sent % m_text.size());
    const QByteArrayView piece = rest.first(std::min<qint64>({most, m_toSend - m_sent, rest.size()}));
    m_sent += piece.size();
    return piece;
}

} // namespace stallscope
