#pragma once

#include <QCoreApplication>

namespace stallscope {

/// The translation context of every string that is not inside a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(stallscope::Tr)
};

/// Installs the translation for the system's language, over English plural forms. Call once, when the application
/// exists.
void installTranslations();

} // namespace stallscope
