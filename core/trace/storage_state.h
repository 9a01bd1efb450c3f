#pragma once

namespace stallscope {

/// Where a record that is in memory stands. No file holds this.
enum class Storage {
    Pending, ///< It may still change, or its fate is not decided.
    Stored,
    Leaving ///< It goes from memory at the next batch.
};

} // namespace stallscope
