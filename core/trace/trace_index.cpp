#include "core/base/tr.h"
#include "core/trace/trace_store.h"

#include <cstring>
#include <filesystem>

namespace stallscope {

// A saved store's index: its marks and its frames' keys, so that opening it parses no record. Each frame starts with a
// byte that says what it holds.

namespace {

enum class IndexPart : char { AttemptMarks = 'a', ConnectionMarks = 'c', FirstSection = '0' };

static_assert(sizeof(AttemptMark) == 40 && sizeof(ConnectionMark) == 24, "Saved indexes hold these as they are.");

template <typename Item>
void appendBytes(QByteArray &bytes, const Item &item)
{
    bytes.append(reinterpret_cast<const char *>(&item), sizeof item);
}

template <typename List>
void appendItems(List &list, QByteArrayView bytes)
{
    for (typename List::value_type item; std::cmp_greater_equal(bytes.size(), sizeof item);
         bytes = bytes.sliced(sizeof item)) {
        std::memcpy(&item, bytes.data(), sizeof item);
        list.push_back(item);
    }
}

template <typename Mark>
Status writeMarks(FrameFile &index, IndexPart part, const std::deque<Mark> &marks)
{
    for (auto mark = marks.begin(); mark != marks.end();) {
        QByteArray bytes(1, static_cast<char>(part));
        for (; mark != marks.end() && bytes.size() < mebibyte; ++mark)
            appendBytes(bytes, *mark);
        if (const auto written = index.append(bytes); !written)
            return written.error();
    }
    return Done{};
}

} // namespace

QStringList TraceStore::filesAt(const QString &path)
{
    return {path + ".records", path + ".index"};
}

Result<qint64> TraceStore::saveAs(const QString &path) const
{
    if (m_writeProblem)
        return *m_writeProblem;
    const QStringList files = filesAt(path);
    QFile::remove(files[0]);
    std::error_code error;
    std::filesystem::create_hard_link(m_file.path().toStdU16String(), files[0].toStdU16String(), error);
    if (QFile source(m_file.path()); error && !source.copy(files[0]))
        return Problem{Tr::tr("cannot write %1: %2").arg(files[0], source.errorString())};

    auto index = FrameFile::create(files[1]);
    if (!index)
        return index.error();
    Status written = writeMarks(*index, IndexPart::AttemptMarks, m_attemptMarks);
    if (written)
        written = writeMarks(*index, IndexPart::ConnectionMarks, m_connectionMarks);
    char part = static_cast<char>(IndexPart::FirstSection);
    for (const auto *frames :
         {&std::get<0>(m_sections).frames, &std::get<1>(m_sections).frames, &std::get<2>(m_sections).frames}) {
        for (const FrameEntry &frame : *frames) {
            QByteArray bytes(1, part);
            appendBytes(bytes, frame.place);
            for (const int key : frame.keys)
                appendBytes(bytes, key);
            if (const auto place = written ? index->append(bytes) : written.error(); !place)
                return place.error();
        }
        ++part;
    }
    return written ? Result<qint64>(m_file.size() + index->size()) : written.error();
}

Result<std::shared_ptr<TraceStore>> TraceStore::open(const QString &path)
{
    auto records = FrameFile::open(filesAt(path)[0]);
    auto index = records ? FrameFile::open(filesAt(path)[1]) : records.error();
    if (!index)
        return index.error();
    auto store = std::make_shared<TraceStore>(std::move(*records));
    const std::array sections{&std::get<0>(store->m_sections).frames, &std::get<1>(store->m_sections).frames,
                              &std::get<2>(store->m_sections).frames};
    for (qint64 place = FrameFile::firstPlace(); place < index->size();) {
        const auto frame = index->read(place);
        if (!frame)
            return frame.error();
        const QByteArrayView bytes = QByteArrayView(frame->content).sliced(1);
        const auto part = static_cast<IndexPart>(frame->content.constData()[0]);
        const std::size_t section = static_cast<char>(part) - static_cast<char>(IndexPart::FirstSection);
        if (part == IndexPart::AttemptMarks) {
            appendItems(store->m_attemptMarks, bytes);
        } else if (part == IndexPart::ConnectionMarks) {
            appendItems(store->m_connectionMarks, bytes);
        } else if (section < sections.size() && std::cmp_greater_equal(bytes.size(), sizeof place + sizeof(int))) {
            FrameEntry &entry = sections.at(section)->emplace_back();
            std::memcpy(&entry.place, bytes.data(), sizeof entry.place);
            appendItems(entry.keys, bytes.sliced(sizeof entry.place));
            entry.least = std::ranges::min(entry.keys);
            entry.greatest = std::ranges::max(entry.keys);
        } else {
            return Problem{Tr::tr("%1 is damaged at byte %2").arg(index->path(), QString::number(place))};
        }
        place = frame->next;
    }
    return store;
}

} // namespace stallscope
