#pragma once

#include "core/scenario/scenario.h"

namespace stallscope {

/// A section of settings, as the side pane shows it.
struct SectionLook {
    QString name; ///< As in the settings' keys.
    QString title;
    QString (*summary)(const Scenario &);
    bool opensPage = false; ///< It is edited full size, in place of the results.
};

std::vector<SectionLook> sectionLooks();

} // namespace stallscope
