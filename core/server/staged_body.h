#pragma once

#include "core/scenario/lab_step.h"

namespace stallscope {

/// The body of a response that a step makes up.
class StagedBody {
public:
    StagedBody() = default;
    /// `usual` is sent unless the step wants another size, which filler then makes up.
    StagedBody(const LabStep &step, QByteArray usual, bool answersHead);

    /// As Content-Length states it.
    qint64 size() const { return m_size; }
    bool isFiller() const { return m_isFiller; }
    /// All that the step lets out has been taken.
    bool isOver() const { return m_sent == m_toSend; }
    QByteArrayView take(qint64 most);

private:
    QByteArray m_text; ///< Repeated until the size is reached.
    qint64 m_size = 0;
    qint64 m_toSend = 0;
    qint64 m_sent = 0;
    bool m_isFiller = false;
};

} // namespace stallscope
