#pragma once

#include <QIODevice>

#include <functional>

namespace stallscope {

/// Hands on what is written in pieces of about one size, so that a large text is never in memory whole.
class PieceWriter : public QIODevice {
public:
    using Take = std::function<void(const QByteArray &)>;

    PieceWriter(qint64 size, Take take) : m_size(size), m_take(std::move(take)) { QIODevice::open(WriteOnly); }

    /// Hands on the rest.
    void flush()
    {
        if (!m_pending.isEmpty())
            m_take(m_pending);
        m_pending.resize(0);
    }

protected:
    qint64 readData(char *, qint64) override { return -1; }

    qint64 writeData(const char *data, qint64 size) override
    {
        if (m_pending.append(data, size).size() >= m_size)
            flush();
        return size;
    }

private:
    qint64 m_size;
    Take m_take;
    QByteArray m_pending;
};

} // namespace stallscope
