#include "core/base/tr.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace stallscope {

void installTranslations()
{
    auto *english = new QTranslator(QCoreApplication::instance());
    if (english->load(":/translations/stallscope_en.qm"))
        QCoreApplication::installTranslator(english);
    // The translator installed last is asked first.
    for (const auto &[name, folder] :
         {std::pair<QString, QString>("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)),
          {"stallscope", ":/translations"}}) {
        auto *own = new QTranslator(QCoreApplication::instance());
        if (own->load(QLocale(), name, "_", folder))
            QCoreApplication::installTranslator(own);
    }
}

} // namespace stallscope
