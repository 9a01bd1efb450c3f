#pragma once

#include "core/trace/trace.h"

#include <QSet>

namespace stallscope {

/// Which settings had a part in some runs. A limit that never fired changed nothing, and neither did the retry policy
/// of runs with no retry.
class SettingRelevance {
public:
    enum class Rank { Decisive, Possible, Unused };

    void add(const Trace &trace);
    Rank rankOf(const QString &key) const;

private:
    QSet<QString> m_fired;
    bool m_hasRetries = false;
};

} // namespace stallscope
