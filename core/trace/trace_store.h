#pragma once

#include "core/trace/frame_file.h"
#include "core/trace/trace.h"

#include <mutex>

namespace stallscope {

/// The finished records of a run, on disk as the run file's JSON, some hundreds to a frame. Memory holds their keys and
/// marks. Only the thread that adds may use it until the run is over; after that any thread may.
///
/// A record's key is its id. A lab request's is its call's, or 0.
class TraceStore {
public:
    explicit TraceStore(FrameFile file);
    ~TraceStore();

    /// What saveAs() left at `path`.
    static Result<std::shared_ptr<TraceStore>> open(const QString &path);
    /// Reads a store that has no index, up to `size` bytes, a frame to a batch.
    static Status replay(const QString &path, qint64 size, const std::function<void(TraceUpdate)> &take);
    /// The files that saveAs() makes.
    static QStringList filesAt(const QString &path);

    /// What cannot be written stays in memory, and checkWrites() says why.
    template <typename Record>
    void add(const Record &record);
    void flush();
    Status checkWrites() const;
    /// Gives the bytes that it takes there. It must have been flushed.
    Result<qint64> saveAs(const QString &path) const;

    qint64 writtenBytes() const;
    /// With the index that it will need.
    qint64 diskBytes() const;
    /// Those that wait for their frame to fill.
    template <typename Record>
    std::vector<Record> unwritten() const;

    template <typename Record>
    std::vector<Record> find(int key) const;
    /// In the order of the keys, until `isOver` holds.
    template <typename Record>
    void forEach(const std::function<void(const Record &)> &visit, const std::function<bool()> &isOver) const;
    /// Whether any record that has been written holds these bytes.
    bool mentions(const QByteArray &text) const;
    Status checkReads() const;

    const std::deque<AttemptMark> &attemptMarks() const { return m_attemptMarks; }
    const std::deque<ConnectionMark> &connectionMarks() const { return m_connectionMarks; }

private:
    struct FrameEntry {
        qint64 place = 0;
        int least = 0;
        int greatest = 0;
        std::vector<int> keys; ///< A line each.
    };

    template <typename Record>
    struct Section {
        std::vector<FrameEntry> frames;
        QByteArray text;       ///< Of the frame that is being filled.
        std::vector<int> keys; ///< Of its records.
    };

    class Reader;

    template <typename Record>
    void writeFrame();

    mutable std::mutex m_mutex; ///< For the file and the reader.
    mutable FrameFile m_file;
    std::unique_ptr<Reader> m_reader;
    std::tuple<Section<Call>, Section<ConnectionRecord>, Section<LabRequest>> m_sections;
    std::deque<AttemptMark> m_attemptMarks;
    std::deque<ConnectionMark> m_connectionMarks;
    std::optional<Problem> m_writeProblem;
};

} // namespace stallscope
