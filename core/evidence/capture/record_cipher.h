#pragma once

#include <QByteArray>
#include <QHash>

#include <memory>
#include <optional>

struct evp_cipher_st;
struct evp_md_st;

namespace stallscope {

/// The secrets of an SSLKEYLOGFILE, by "LABEL CLIENT_RANDOM" in small letters.
using KeyLog = QHash<QByteArray, QByteArray>;
void addToKeyLog(KeyLog &log, const QByteArray &text);

/// What the two hellos have settled.
struct TlsHellos {
    QByteArray clientRandom;
    QByteArray serverRandom;
    quint16 suite = 0;
    bool isTls13 = false;
};

/// Decrypts one direction's records, with AES-GCM or ChaCha20-Poly1305 (RFC 8446, 5.2 and 7; RFC 5288; RFC 7905).
class RecordCipher {
public:
    /// Absent if the log lacks the secret, or the suite is another.
    static std::optional<RecordCipher> of(const KeyLog &log, const TlsHellos &hellos, bool isClients);

    /// `record` has its header. The result ends in the content's type. Absent if these keys are not its own, and then
    /// the record does not count.
    std::optional<QByteArray> open(QByteArrayView record);
    /// After a KeyUpdate.
    void update();

private:
    void useSecret();

    const evp_cipher_st *m_cipher = nullptr;
    const evp_md_st *m_digest = nullptr;
    QByteArray m_secret; ///< Only in TLS 1.3.
    QByteArray m_key;
    QByteArray m_iv;
    quint64 m_sequence = 0;
};

} // namespace stallscope
