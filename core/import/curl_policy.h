#pragma once

#include "core/import/curl_options.h"
#include "core/import/import.h"

namespace stallscope {

/// Carries over curl's timeout, retry, TLS and network options, and takes them out of `options`.
Status importCurlPolicy(std::vector<CurlOption> &options, Imported &into);

} // namespace stallscope
