#pragma once

#include <QByteArrayView>

#include <functional>
#include <memory>

namespace stallscope {

/// Undoes one coding of a stream.
class Decompressor {
public:
    /// Is given each piece of the result. False stops the work.
    using Sink = std::function<bool(QByteArrayView)>;

    /// gzip, deflate, br or zstd, in small letters. Null for any other.
    static std::unique_ptr<Decompressor> make(QByteArrayView coding);
    virtual ~Decompressor() = default;

    /// False if the bytes are not valid, or the sink has had enough.
    [[nodiscard]] virtual bool take(QByteArrayView bytes, const Sink &sink) = 0;
    /// Whether the stream may end here.
    bool isWhole() const { return m_whole; }

protected:
    void setWhole(bool whole) { m_whole = whole; }

private:
    bool m_whole = true;
};

} // namespace stallscope
