#include "core/http/joined_parts.h"

#include "core/base/tr.h"

#include <QBuffer>
#include <QFile>

namespace stallscope {

namespace {

class JoinedDevice : public QIODevice {
public:
    /// Takes ownership. Its size is what it is now.
    void add(QIODevice *device)
    {
        device->setParent(this);
        m_pieces.push_back({device, m_size});
        m_size += device->size();
    }
    qint64 size() const override { return m_size; }

protected:
    qint64 readData(char *data, qint64 most) override
    {
        qint64 done = 0;
        for (std::size_t i = 0; i < m_pieces.size() && done < most; ++i) {
            const qint64 wanted =
                std::min(most - done, (i + 1 < m_pieces.size() ? m_pieces[i + 1].start : m_size) - pos() - done);
            if (wanted <= 0)
                continue;
            if (!m_pieces[i].device->seek(pos() + done - m_pieces[i].start) ||
                m_pieces[i].device->read(data + done, wanted) != wanted)
                return -1;
            done += wanted;
        }
        return done;
    }
    qint64 writeData(const char *, qint64) override { return -1; }

private:
    struct Piece {
        QIODevice *device = nullptr;
        qint64 start = 0;
    };
    std::vector<Piece> m_pieces;
    qint64 m_size = 0;
};

} // namespace

Result<std::unique_ptr<QIODevice>> openJoined(const std::vector<BodyPart> &parts)
{
    auto joined = std::make_unique<JoinedDevice>();
    for (const auto &[bytes, path] : parts) {
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(bytes);
        buffer->open(QIODevice::ReadOnly);
        joined->add(buffer.release());
        if (path.isEmpty())
            continue;
        auto file = std::make_unique<QFile>(path);
        if (!file->open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            return Problem{Tr::tr("cannot read %1: %2").arg(path, file->errorString())};
        joined->add(file.release());
    }
    joined->open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    return std::unique_ptr<QIODevice>(std::move(joined));
}

} // namespace stallscope
