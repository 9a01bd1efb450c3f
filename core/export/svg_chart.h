#pragma once

#include "core/diagnosis/analysis.h"
#include "core/experiment/comparison.h"

namespace stallscope {

// The charts of the HTML reports, as inline SVG.

/// Each attempt's time on a logarithmic axis. Empty if there are no points.
QString svgOf(const EvidenceChart &chart);
/// For each run, the latency that so many of its calls stayed under.
QString svgOf(const Comparison &comparison);

} // namespace stallscope
