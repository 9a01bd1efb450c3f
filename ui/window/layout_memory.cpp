#include "ui/window/layout_memory.h"

#include <QAbstractButton>
#include <QRegularExpression>
#include <QSettings>
#include <QSplitter>

namespace stallscope {
namespace {

QList<QAbstractButton *> keptSwitches(const QWidget &window)
{
    return window.findChildren<QAbstractButton *>(QRegularExpression(R"(^section\.|^alignCalls$)"));
}

} // namespace

void keepLayout(const QWidget &window, QSettings &settings)
{
    settings.setValue("window/geometry", window.saveGeometry());
    for (const QSplitter *splitter : window.findChildren<QSplitter *>())
        settings.setValue("window/" + splitter->objectName(), splitter->saveState());
    for (const QAbstractButton *button : keptSwitches(window))
        settings.setValue("window/" + button->objectName(), button->isChecked());
}

void restoreLayout(QWidget &window, const QSettings &settings)
{
    window.restoreGeometry(settings.value("window/geometry").toByteArray());
    for (QSplitter *splitter : window.findChildren<QSplitter *>())
        splitter->restoreState(settings.value("window/" + splitter->objectName()).toByteArray());
    for (QAbstractButton *button : keptSwitches(window))
        button->setChecked(settings.value("window/" + button->objectName(), button->isChecked()).toBool());
}

} // namespace stallscope
