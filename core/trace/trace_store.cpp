#include "core/trace/trace_store.h"

#include "core/base/must_succeed.h"
#include "core/base/tr.h"
#include "core/trace/run_fields.h"

#include <QByteArrayMatcher>
#include <QCache>

namespace stallscope {

namespace {

constexpr std::size_t recordsInFrame = 256;
constexpr qint64 bytesInFrame = 512 * kibibyte;

/// A frame's first line says what its others are.
template <typename Record>
constexpr QByteArrayView listName = std::same_as<Record, Call>               ? QByteArrayView("calls")
                                    : std::same_as<Record, ConnectionRecord> ? QByteArrayView("connections")
                                                                             : QByteArrayView("lab_requests");

template <typename Record>
int keyOf(const Record &record)
{
    if constexpr (std::same_as<Record, LabRequest>)
        return record.call.value_or(0);
    else
        return record.id;
}

} // namespace

/// Parses records out of the frames that were last used.
class TraceStore::Reader {
public:
    struct Lines {
        QByteArray text;
        std::vector<qsizetype> ends;
        qint64 next = 0;

        bool lists(QByteArrayView name) const { return !ends.empty() && QByteArrayView(text).first(ends[0]) == name; }
    };

    /// Null if the frame is damaged. It lasts until the next call.
    const Lines *lines(FrameFile &file, qint64 place)
    {
        if (const Lines *known = m_frames.object(place))
            return known;
        auto frame = file.read(place);
        if (!frame) {
            problem = frame.error();
            return nullptr;
        }
        auto *lines = new Lines{std::move(frame->content), {}, frame->next};
        for (qsizetype end = -1; (end = lines->text.indexOf('\n', end + 1)) >= 0;)
            lines->ends.push_back(end);
        m_frames.insert(place, lines, std::min(lines->text.size(), m_frames.maxCost()));
        return m_frames.object(place);
    }

    template <typename Record>
    std::optional<Record> record(FrameFile &file, qint64 place, std::size_t line)
    {
        const Lines *frame = lines(file, place);
        if (!frame)
            return std::nullopt;
        JsonReader::Element json;
        if (Record record; line + 1 < frame->ends.size() &&
                           m_parser.parse(frame->text.constData() + frame->ends[line] + 1,
                                          frame->ends[line + 1] - frame->ends[line] - 1)
                                   .get(json) == simdjson::SUCCESS &&
                           !JsonReader::fromJson(json, record))
            return record;
        problem = {Tr::tr("%1 is damaged at byte %2").arg(file.path(), QString::number(place))};
        return std::nullopt;
    }

    std::optional<Problem> problem;

private:
    QCache<qint64, Lines> m_frames{24 * mebibyte};
    simdjson::dom::parser m_parser;
};

TraceStore::TraceStore(FrameFile file) : m_file(std::move(file)), m_reader(std::make_unique<Reader>()) {}

TraceStore::~TraceStore() = default;

template <typename Record>
void TraceStore::add(const Record &record)
{
    auto &section = std::get<Section<Record>>(m_sections);
    if (section.keys.empty())
        section.text.append(listName<Record>).append('\n');
    JsonWriter(section.text).write(record);
    section.text.append('\n');
    section.keys.push_back(keyOf(record));
    if constexpr (std::same_as<Record, Call>) {
        for (std::size_t i = 0; i < markCountOf(record); ++i)
            m_attemptMarks.push_back(markOf(record, i, {}));
    } else if constexpr (std::same_as<Record, ConnectionRecord>) {
        m_connectionMarks.push_back(markOf(record));
    }
    if (section.keys.size() >= recordsInFrame || section.text.size() >= bytesInFrame)
        writeFrame<Record>();
}

template <typename Record>
void TraceStore::writeFrame()
{
    auto &section = std::get<Section<Record>>(m_sections);
    if (section.keys.empty() || m_writeProblem)
        return;
    const auto place = m_file.append(section.text);
    if (!place) {
        m_writeProblem = place.error();
        return;
    }
    section.frames.push_back({*place, std::ranges::min(section.keys), std::ranges::max(section.keys), section.keys});
    section.keys.clear();
    section.text.resize(0);
}

void TraceStore::flush()
{
    writeFrame<Call>();
    writeFrame<ConnectionRecord>();
    writeFrame<LabRequest>();
}

Status TraceStore::checkWrites() const
{
    return m_writeProblem ? *m_writeProblem : Status(Done{});
}

Status TraceStore::checkReads() const
{
    const std::scoped_lock lock(m_mutex);
    return m_reader->problem ? *m_reader->problem : Status(Done{});
}

qint64 TraceStore::writtenBytes() const
{
    return m_file.size();
}

qint64 TraceStore::diskBytes() const
{
    constexpr qint64 indexBytesOfMark = 20;
    return m_file.size() + indexBytesOfMark * (std::ssize(m_attemptMarks) + std::ssize(m_connectionMarks));
}

template <typename Record>
std::vector<Record> TraceStore::unwritten() const
{
    const QByteArrayList lines = std::get<Section<Record>>(m_sections).text.split('\n');
    std::vector<Record> records;
    simdjson::dom::parser parser;
    // The first line is the list's name, and the last is empty.
    for (qsizetype line = 1; line + 1 < lines.size(); ++line) {
        JsonReader::Element json;
        mustSucceed(parser.parse(lines[line].constData(), lines[line].size()).get(json) == simdjson::SUCCESS);
        JsonReader::fromJson(json, records.emplace_back());
    }
    return records;
}

template <typename Record>
std::vector<Record> TraceStore::find(int key) const
{
    const std::scoped_lock lock(m_mutex);
    std::vector<Record> found;
    for (const FrameEntry &frame : std::get<Section<Record>>(m_sections).frames) {
        for (std::size_t line = 0; frame.least <= key && key <= frame.greatest && line < frame.keys.size(); ++line) {
            if (auto record =
                    frame.keys[line] == key ? m_reader->record<Record>(m_file, frame.place, line) : std::nullopt)
                found.push_back(std::move(*record));
        }
    }
    if (std::ranges::count(std::get<Section<Record>>(m_sections).keys, key) > 0)
        std::ranges::copy_if(unwritten<Record>(), std::back_inserter(found),
                             [key](const Record &record) { return keyOf(record) == key; });
    return found;
}

template <typename Record>
void TraceStore::forEach(const std::function<void(const Record &)> &visit, const std::function<bool()> &isOver) const
{
    const auto &section = std::get<Section<Record>>(m_sections);
    // The key, the frame and the line. The frame after the last stands for what is unwritten.
    std::vector<std::tuple<int, quint32, quint32>> places;
    const std::vector<Record> pending = unwritten<Record>();
    places.reserve(section.frames.size() * recordsInFrame + pending.size());
    for (quint32 frame = 0; frame < section.frames.size(); ++frame) {
        for (quint32 line = 0; const int key : section.frames[frame].keys)
            places.emplace_back(key, frame, line++);
    }
    for (quint32 line = 0; const Record &record : pending)
        places.emplace_back(keyOf(record), section.frames.size(), line++);
    std::ranges::sort(places);

    for (const auto &[key, frame, line] : places) {
        if (isOver && isOver())
            return;
        std::unique_lock lock(m_mutex);
        const auto record = frame == section.frames.size()
                                ? pending[line]
                                : m_reader->record<Record>(m_file, section.frames[frame].place, line);
        lock.unlock();
        if (record)
            visit(*record);
    }
}

bool TraceStore::mentions(const QByteArray &text) const
{
    const std::scoped_lock lock(m_mutex);
    const QByteArrayMatcher matcher(text);
    return std::ranges::any_of(std::get<Section<Call>>(m_sections).frames, [&](const FrameEntry &entry) {
        const auto frame = m_file.read(entry.place);
        return frame && matcher.indexIn(frame->content) >= 0;
    });
}

Status TraceStore::replay(const QString &path, qint64 size, const std::function<void(TraceUpdate)> &take)
{
    auto file = FrameFile::open(path);
    if (!file)
        return file.error();
    Reader reader;
    for (qint64 place = FrameFile::firstPlace(); place < size;) {
        const Reader::Lines *lines = reader.lines(*file, place);
        if (!lines)
            return *reader.problem;
        TraceUpdate update;
        const auto fill = [&]<typename Record>(std::vector<Record> &records) {
            for (std::size_t line = 0; lines->lists(listName<Record>) && line + 1 < lines->ends.size(); ++line) {
                if (auto record = reader.record<Record>(*file, place, line))
                    records.push_back(std::move(*record));
            }
            std::ranges::sort(records, {}, &Record::id);
        };
        fill(update.calls);
        fill(update.connections);
        fill(update.labRequests);
        place = lines->next;
        take(std::move(update));
    }
    return Done{};
}

template void TraceStore::add(const Call &);
template void TraceStore::add(const ConnectionRecord &);
template void TraceStore::add(const LabRequest &);
template std::vector<Call> TraceStore::unwritten() const;
template std::vector<ConnectionRecord> TraceStore::unwritten() const;
template std::vector<LabRequest> TraceStore::unwritten() const;
template std::vector<Call> TraceStore::find(int) const;
template std::vector<ConnectionRecord> TraceStore::find(int) const;
template std::vector<LabRequest> TraceStore::find(int) const;
template void TraceStore::forEach(const std::function<void(const Call &)> &, const std::function<bool()> &) const;
template void TraceStore::forEach(const std::function<void(const ConnectionRecord &)> &,
                                  const std::function<bool()> &) const;
template void TraceStore::forEach(const std::function<void(const LabRequest &)> &, const std::function<bool()> &) const;

} // namespace stallscope
