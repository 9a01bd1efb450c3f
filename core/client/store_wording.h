#pragma once

#include "core/client/key_store.h"

namespace stallscope {

/// What a second claimant is told.
QString claimText(const Claim &claim);

QStringList claimColumns();
QStringList claimCells(const Claim &claim);

} // namespace stallscope
