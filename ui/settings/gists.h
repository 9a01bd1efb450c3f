#pragma once

#include "core/scenario/scenario.h"

namespace stallscope {

/// A section of settings, as the side pane shows it.
struct SectionLook {
    QString name; ///< As in the settings' keys.
    QString title;
    QString (*gist)(const Scenario &);
};

std::vector<SectionLook> sectionLooks();
/// The gist of the headers and the body.
QString requestGist(const Scenario &scenario);

} // namespace stallscope
