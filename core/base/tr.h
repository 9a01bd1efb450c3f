#pragma once

#include <QCoreApplication>

namespace stallscope {

/// The translation context of every string that is not inside a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(stallscope::Tr)
};

/// Installs the built-in translations, English plural forms among them. Call once, when the application exists.
void installTranslations();

} // namespace stallscope
