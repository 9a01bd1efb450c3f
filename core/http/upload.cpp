#include "core/http/upload.h"

#include "core/base/tr.h"

namespace stallscope {

Result<std::shared_ptr<Upload>> Upload::ofParts(const std::vector<BodyPart> &parts)
{
    auto device = openJoined(parts);
    if (!device)
        return device.error();
    auto upload = std::make_shared<Upload>(**device, std::nullopt);
    device->release()->setParent(upload.get());
    return upload;
}

Upload::Upload(QIODevice &device, std::optional<qint64> statedSize)
    : m_device(&device), m_sequential(device.isSequential()), m_first(device.pos()),
      m_size(m_sequential ? statedSize : device.size() - m_first)
{
    if (!m_sequential) {
        std::ignore = takeFromDevice(64 * kibibyte, m_kept);
        return;
    }
    connect(&device, &QIODevice::readyRead, this, [this] { readable(); });
    const auto finish = [this] {
        m_finished = true;
        readable();
    };
    connect(&device, &QIODevice::readChannelFinished, this, finish);
    connect(&device, &QObject::destroyed, this, finish);
}

Status Upload::takeFromDevice(qint64 most, QByteArray &into)
{
    most = std::min(most, m_size.value_or(m_taken + most) - m_taken);
    if (most == 0)
        return Done{};
    if (!m_device || (!m_device->isReadable() && !m_finished))
        return Problem{Tr::tr("the body's device was closed before the request had left")};
    const qsizetype before = into.size();
    into.resize(before + most);
    const qint64 count = m_device->isReadable() ? m_device->read(into.data() + before, most) : -1;
    into.resize(before + std::max<qint64>(count, 0));
    m_taken += into.size() - before;
    if (count > 0 || (count == 0 && m_sequential && !m_finished))
        return Done{};
    if (m_size)
        return Problem{Tr::tr("the body ended after %1 of its %2 bytes").arg(m_taken).arg(*m_size)};
    m_size = m_taken;
    return Done{};
}

bool Upload::gather()
{
    for (qsizetype before = -1; m_sequential && m_kept.size() > before && m_kept.size() < keptOfSequential;) {
        before = m_kept.size();
        if (!takeFromDevice(64 * kibibyte, m_kept))
            return true;
    }
    return m_size || m_kept.size() >= keptOfSequential;
}

bool Upload::canRewind() const
{
    return m_taken <= m_kept.size() || (!m_sequential && m_device);
}

Result<Upload::Piece> Upload::read(qint64 most)
{
    if (m_position == m_kept.size() && m_taken > m_position) {
        // QHttpMultiPart's device can be reset, but cannot seek.
        if (!canRewind() || !m_device->reset() || (m_first > 0 && !m_device->seek(m_first)) ||
            m_device->read(m_kept.size()).size() != m_kept.size())
            return Problem{Tr::tr("the body cannot be read again")};
        m_taken = m_position;
    }
    const bool keeps = m_sequential && m_taken == m_kept.size() && m_kept.size() < keptOfSequential;
    m_piece.resize(0);
    if (m_position >= m_kept.size()) {
        if (const Status taken = takeFromDevice(most, keeps ? m_kept : m_piece); !taken)
            return taken.error();
    }
    const QByteArrayView bytes = m_position < m_kept.size() ? QByteArrayView(m_kept).sliced(m_position) : m_piece;
    const QByteArrayView piece = bytes.first(std::min<qint64>(most, bytes.size()));
    m_position += piece.size();
    return Piece{piece, m_position == m_size};
}

} // namespace stallscope
