#pragma once

#include "core/engine/plan.h"

namespace stallscope {

/// Something of the user's that a run would send away.
struct Disclosure {
    enum class Kind { File, Secret, Variable, Socket, Captured, Command, AwsKeys, OAuthToken };

    Kind kind = Kind::File;
    QString name;
    QString destination; ///< An origin, and the scenario's own proxy or address for it, if it names one.
    bool local = false;

    QString text() const;
    bool operator==(const Disclosure &) const = default;
};

std::vector<Disclosure> disclosuresOf(const Plan &plan);

/// The secrets that must be loaded before the scenario can be planned.
QStringList secretNamesOf(const Scenario &scenario);

} // namespace stallscope
