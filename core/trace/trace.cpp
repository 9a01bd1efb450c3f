#include "core/trace/trace.h"

namespace stallscope {
namespace {

template <typename Record>
void mergeById(std::deque<Record> &all, std::vector<Record> &changed)
{
    for (Record &record : changed) {
        const auto index = static_cast<std::size_t>(record.id - 1);
        if (index >= all.size())
            all.resize(index + 1);
        all[index] = std::move(record);
    }
}

} // namespace

std::optional<Duration> Attempt::timeIn(Phase phase) const
{
    std::optional<Duration> total;
    for (const Span &span : spans) {
        if (span.phase == phase)
            total = total.value_or(0s) + span.length;
    }
    return total;
}

void Trace::apply(TraceUpdate update)
{
    length = update.now;
    mergeById(calls, update.calls);
    mergeById(connections, update.connections);
}

} // namespace stallscope
