#pragma once

#include "core/transport/exchange.h"

namespace stallscope {

/// Makes one stream's frames into the events of a response.
class Http2Stream {
public:
    explicit Http2Stream(Exchange &own) : exchange(own) {}

    void addField(QByteArrayView name, QByteArrayView value);
    /// A field section is whole.
    ResponseEvent fieldsEnded(bool endsStream);
    ResponseEvent dataArrived(QByteArrayView bytes);
    ResponseEvent streamEnded();
    bool hasHead() const { return m_hasHead; }
    bool isOversized() const { return m_fieldBytes > headLimit; }

    Exchange &exchange;
    int id = 0; ///< 0 until it is sent.
    Duration openedAt{};
    bool left = false; ///< Its head is with the channel.
    bool reading = true;
    qint64 unconsumed = 0;      ///< What has arrived while not reading, and is kept from the server's window.
    qint64 unreported = 0;      ///< Wire bytes that no event has counted yet.
    bool responseEnded = false; ///< Its last event has been reported.
    bool whole = false;         ///< The server has ended its side.
    bool reset = false;         ///< By the server.

private:
    Headers m_fields;
    Headers m_trailers;
    qsizetype m_fieldBytes = 0;
    bool m_hasHead = false;
    std::optional<qint64> m_length;
    qint64 m_bodyBytes = 0;
};

ResponseEvent protocolFailure(const QString &message);

} // namespace stallscope
