#pragma once

#include "core/base/descriptor.h"

#include <QHostAddress>

#include <linux/inet_diag.h>
#include <optional>
#include <vector>

// Linux's sock_diag(7), for the files that end in _linux.

namespace stallscope {

/// TCP_LISTEN in the kernel's tcp_states.h
constexpr unsigned listeningState = 10;

struct DiagnosedSocket {
    inet_diag_msg body{};
    QByteArray attribute;

    /// `words` is one of the body's two addresses.
    QHostAddress addressOf(const quint32 *words) const;
};

/// The TCP sockets of this thread's network namespace, in the states of the mask, with one INET_DIAG_ attribute each.
/// A `port` of 0 is any.
std::optional<std::vector<DiagnosedSocket>> diagnoseSockets(quint32 states, quint16 port, unsigned attribute);

} // namespace stallscope
