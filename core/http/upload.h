#pragma once

#include "core/base/result.h"
#include "core/base/units.h"
#include "core/http/joined_parts.h"

#include <QIODevice>
#include <QPointer>

#include <functional>
#include <memory>

namespace stallscope {

/// A request's body in a device, which each attempt reads from its start. It keeps the first bytes, so that a
/// sequential device can be sent again as long as no more than those were taken.
class Upload : public QObject {
public:
    static constexpr qint64 keptOfSequential = 8 * mebibyte;

    struct Piece {
        QByteArrayView bytes; ///< Lasts until the next read. Empty and not last: wait for `readable`.
        bool last = false;
    };

    static Result<std::shared_ptr<Upload>> ofParts(const std::vector<BodyPart> &parts);
    /// From where the device stands. A sequential one ends after `statedSize`, if that is given.
    Upload(QIODevice &device, std::optional<qint64> statedSize);

    /// Takes what a sequential device has. True once the size is known, or no more can be kept.
    bool gather();
    std::optional<qint64> size() const { return m_size; }
    const QByteArray &start() const { return m_kept; }
    bool canRewind() const;
    void rewind() { m_position = 0; }
    Result<Piece> read(qint64 most);

    /// Is called when a sequential device has more, or has ended.
    std::function<void()> readable = [] {};

private:
    Status takeFromDevice(qint64 most, QByteArray &into);

    QPointer<QIODevice> m_device;
    bool m_sequential;
    qint64 m_first; ///< Where the body starts in the device.
    std::optional<qint64> m_size;
    QByteArray m_kept;
    QByteArray m_piece;
    qint64 m_position = 0; ///< Of the reader.
    qint64 m_taken = 0;    ///< From the device.
    bool m_finished = false;
};

} // namespace stallscope
