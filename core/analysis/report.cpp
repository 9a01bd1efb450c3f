#include "core/analysis/report.h"

#include "core/analysis/verdict.h"
#include "core/base/files.h"
#include "core/trace/run_file.h"

namespace stallscope {

void writeRun(QIODevice &device, const Trace &trace)
{
    writeRunFile(device, trace, {{"verdict", verdictOf(trace).sentence}});
}

Status saveRun(const Trace &trace, const QString &path)
{
    return writeFile(path, [&](QIODevice &file) { writeRun(file, trace); });
}

} // namespace stallscope
