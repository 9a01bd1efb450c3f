#pragma once

#include "core/trace/trace.h"

namespace stallscope {

/// A labelled value, as plain text.
struct Fact {
    QString label;
    QString value;
};
using Facts = std::vector<Fact>;

QString tcpText(const TcpState &tcp);
QString streamText(const StreamFigures &stream);
Facts factsOf(const Call &call);
Facts factsOf(const Attempt &attempt, const Call &call);
Facts factsOf(const ConnectionRecord &connection);

/// How large the body was, on the wire and decoded, and how much of it is kept.
QString bodySizeText(const Message &message);
/// A hex dump if it is not text.
QString bodyText(const QByteArray &body);

} // namespace stallscope
