#pragma once

#include "core/scenario/response_field.h"
#include "core/trace/records.h"

namespace stallscope {

/// A response whose record lacks a credential, as it came. It is no part of the trace, and so reaches no file.
struct Unredacted {
    static constexpr int mostInRun = 100;

    AttemptRef ref;
    ResponseParts response;
};

} // namespace stallscope
