#pragma once

#include "core/server/journal.h"

namespace stallscope {

/// Works out a watched call's times, decisions and result from its attempts.
void sumUpWatched(Call &call);

/// Puts a watched client's calls together from what a server has observed. It gives those that have changed, by id.
/// With `lastCall`, no call after that one is taken up.
std::map<int, Call> changedCalls(const Trace &trace, LabUpdate &news, std::optional<int> lastCall);

} // namespace stallscope
