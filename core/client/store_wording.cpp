#include "core/client/store_wording.h"

#include "core/base/tr.h"

namespace stallscope {

QStringList claimColumns()
{
    return {Tr::tr("Key"),         Tr::tr("Origin"),        Tr::tr("State"),
            Tr::tr("Since (UTC)"), Tr::tr("Expires (UTC)"), Tr::tr("Holder")};
}

QStringList claimCells(const Claim &claim)
{
    const QString state = claim.state == ClaimState::Done      ? Tr::tr("done (%1)").arg(claim.status.value_or(0))
                          : claim.state == ClaimState::Unknown ? Tr::tr("outcome unknown")
                                                               : Tr::tr("in progress");
    const QString form = "yyyy-MM-dd HH:mm:ss";
    return {claim.key,   claim.origin, state, claim.since.toUTC().toString(form), claim.expires.toUTC().toString(form),
            claim.holder};
}

QString claimText(const Claim &claim)
{
    const QString since = claim.since.toString(Qt::ISODate);
    switch (claim.state) {
    case ClaimState::Done:
        return Tr::tr("Already done with status %1, by %2 at %3.")
                   .arg(QString::number(claim.status.value_or(0)), claim.holder, since) +
               (claim.status >= 400 ? ' ' + Tr::tr("To send it again all the same, clear its claim.") : QString());
    case ClaimState::Unknown:
        return Tr::tr("In progress, or lost: %1 sent this key at %2 and got no definite answer. Look it up on the "
                      "server before you clear the claim.")
            .arg(claim.holder, since);
    case ClaimState::InProgress:
        break;
    }
    return Tr::tr("In progress: %1 has held this key since %2. If that process has crashed, clear its claim.")
        .arg(claim.holder, since);
}

} // namespace stallscope
