#pragma once

#include "core/scenario/scenario.h"
#include "core/trace/lab_request.h"

#include <QCache>
#include <QHash>
#include <QSet>

namespace stallscope {

/// The lab's books. A POST to /orders makes an order, any other POST a charge; PUT and PATCH raise a target's
/// version; DELETE removes it. Time is an argument.
class Ledger {
public:
    struct Write {
        QByteArray method;
        QByteArray target;
        QByteArray body;        ///< Its start.
        QByteArray fingerprint; ///< Of the method, the target and the whole body.
        std::optional<QByteArray> key;
        std::optional<QByteArray> ifMatch;
    };

    struct Answer {
        LedgerOutcome ruling = LedgerOutcome::Applied;
        int status = 200;
        Headers headers;
        QByteArray body;
        std::optional<Effect> effect;
    };

    explicit Ledger(const LabSettings &settings) : m_settings(settings) {}

    static bool keeps(const QByteArray &method);

    /// An answer if the key settles the matter (draft-ietf-httpapi-idempotency-key-header). Otherwise the key
    /// is in progress until finish().
    std::optional<Answer> begin(const Write &write, Duration now);
    /// Does the work. `status` is what the script would have it answer if all goes well.
    Answer finish(const Write &write, int status, Duration now);

private:
    struct Claim {
        QByteArray fingerprint;
        Duration since{};
        std::optional<Answer> answer;
    };

    Answer apply(const Write &write, int status, Duration now);

    const LabSettings &m_settings;
    QCache<QByteArray, Claim> m_claims{100'000}; ///< Of the keys that were last used.
    qint64 m_charges = 0;
    qint64 m_orders = 0;
    QHash<QString, qint64> m_orderByNumber;
    QHash<QByteArray, qint64> m_updates;
    QSet<QByteArray> m_deleted;
};

} // namespace stallscope
