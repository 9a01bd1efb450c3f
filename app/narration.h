#pragma once

#include "core/engine/recording.h"

namespace stallscope {

enum class Narrated { Failures, Everything };

/// Prints a line on standard error as each attempt ends. Past ten lines a second it prints how many it left out.
void narrate(Recording &recording, Narrated which);

} // namespace stallscope
