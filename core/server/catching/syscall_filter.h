#pragma once

#include "core/base/descriptor.h"

#include <QString>

#include <optional>

// The seccomp filter under which a watched command runs. It pauses connect, getpeername, execve and opens for reading
// until we answer.

namespace stallscope {

/// Why no command can be run under it here. The first call tries it in a child.
std::optional<QString> whyFilterIsUnavailable();

/// Puts this process and all that it starts under it, for good. The result is its listener. With `restricted`, a
/// program for another processor is killed, since its calls would pass unseen.
Descriptor installFilter(bool restricted);

/// Over a Unix socket.
bool sendListener(int line, const Descriptor &listener);
/// It waits; the result is not open if the other end closed first.
Descriptor receiveListener(int line);

} // namespace stallscope
