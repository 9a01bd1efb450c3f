#pragma once

#include "core/diagnosis/checks.h"

class QIODevice;

namespace stallscope {

struct TestSuite {
    /// A test case for each check. A run with none has one, which passes if every call succeeded.
    static TestSuite of(const Trace &trace);

    QString name;
    std::vector<CheckResult> checks;
    QDateTime started = QDateTime::currentDateTimeUtc();
    Duration length{};
};

void writeJunit(QIODevice &device, const std::vector<TestSuite> &suites);

} // namespace stallscope
