#pragma once

#include "core/trace/trace.h"

// What the lab saw, in words.
namespace stallscope {

/// "2 charges"
QString effectsText(EffectKind kind, int count);
/// "charge #2"
QString effectLabel(const Effect &effect);
/// What the lab did with one request, as a sentence or two.
QString labText(const LabRequest &request);
/// "3 requests, 2 charges"
QString ledgerText(const Trace &trace);
/// "4 attempts, waits 1 s, 2 s, 4 s, repeats POST without a key"
QString behaviourText(const Call &call);
QString breakerLabel(BreakerState state);

} // namespace stallscope
