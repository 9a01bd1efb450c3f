#pragma once

#include "core/trace/run_file.h"
#include "tests/support/runs.h"

#include <QTemporaryDir>
#include <QTest>

namespace stallscope::test {

/// `stallscope lab`, with real clients pointed at it.
class ServedLab {
public:
    explicit ServedLab(const QStringList &options)
        : m_program(QStringList{"lab", "--port", "0", "-o", path("run.json")} + options)
    {
        if (!QTest::qWaitFor([this] { return m_program.output().contains('\n'); }, 20'000) ||
            !m_program.output().startsWith("listening on "))
            qFatal("the lab did not start: %s", qPrintable(m_program.errors()));
        url = m_program.output().trimmed().section(' ', -1);
    }

    QString path(const QString &name) const { return m_folder.filePath(name); }

    Trace stop()
    {
        m_program.interrupt();
        if (m_program.wait() != 130)
            qFatal("the lab did not end as interrupted: %s", qPrintable(m_program.errors()));
        return *loadRunFile(path("run.json"));
    }

    QString url;

private:
    QTemporaryDir m_folder;
    Program m_program;
};

} // namespace stallscope::test
