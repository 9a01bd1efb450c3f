#pragma once

#include <QTest>

#include <functional>
#include <map>

namespace stallscope::test {

using SuiteFactory = std::function<std::unique_ptr<QObject>()>;
std::map<QString, SuiteFactory> &suites();

template <typename Suite>
bool addSuite(const char *name)
{
    return suites().emplace(name, [] { return std::make_unique<Suite>(); }).second;
}

} // namespace stallscope::test

/// Fails with the whole text, not just "false".
#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))
