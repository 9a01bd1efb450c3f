#pragma once

#include "core/http/body_decoder.h"
#include "core/http/http1_reader.h"
#include "core/trace/recorder.h"

namespace stallscope {

/// Reads a response that the client is not allowed to hear, so that the trace can show what was lost.
class DroppedResponseReader {
public:
    explicit DroppedResponseReader(bool bodiless);

    /// The response, once, when it is whole.
    std::optional<Message> hear(QByteArrayView bytes, Recorder &recorder);

private:
    Http1Reader m_reader;
    std::optional<BodyDecoder> m_body;
    bool m_over = false;
};

} // namespace stallscope
