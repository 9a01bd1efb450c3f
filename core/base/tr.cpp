#include "core/base/tr.h"

#include <QTranslator>

namespace stallscope {

void installTranslations()
{
    auto *english = new QTranslator(QCoreApplication::instance());
    if (english->load(":/translations/stallscope_en.qm"))
        QCoreApplication::installTranslator(english);
}

} // namespace stallscope
