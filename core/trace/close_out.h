#pragma once

#include "core/trace/trace.h"

namespace stallscope {

// Ending records that are still under way, for a copy that must stand as a finished run.

/// An attempt that is ended so may have been processed, unless it is a read that had sent nothing.
void closeOut(Call &call, Duration now);
void closeOut(ConnectionRecord &connection, Duration now);

/// A live trace as if it had been stopped now. It shares the store, so it is good only until the next batch.
Trace snapshotOf(Trace trace);

} // namespace stallscope
