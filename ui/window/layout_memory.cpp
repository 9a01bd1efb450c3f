#include "ui/window/layout_memory.h"

#include <QAbstractButton>
#include <QRegularExpression>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QTabBar>

namespace stallscope {

namespace {

QList<QAbstractButton *> keptSwitches(const QWidget &tab)
{
    return tab.findChildren<QAbstractButton *>(QRegularExpression(R"(^(section|more)\.)"));
}

} // namespace

void keepPanes(const QWidget &tab, QSettings &settings)
{
    if (const auto *splitter = tab.findChild<QSplitter *>("editorSplitter"); splitter && tab.isVisible())
        settings.setValue("panes/splitter", splitter->saveState());
    for (const QTabBar *tabs : tab.findChildren<QTabBar *>("editorTabs"))
        settings.setValue("panes/tab", tabs->currentIndex());
    for (const QAbstractButton *button : keptSwitches(tab))
        settings.setValue("panes/" + button->objectName(), button->isChecked());
}

void restorePanes(QWidget &tab, const QSettings &settings)
{
    if (auto *splitter = tab.findChild<QSplitter *>("editorSplitter"))
        splitter->restoreState(settings.value("panes/splitter").toByteArray());
    for (QTabBar *tabs : tab.findChildren<QTabBar *>("editorTabs"))
        tabs->setCurrentIndex(settings.value("panes/tab").toInt());
    for (QAbstractButton *button : keptSwitches(tab))
        button->setChecked(settings.value("panes/" + button->objectName(), button->isChecked()).toBool());
}

void restoreGeometry(QWidget &window, const QSettings &settings)
{
    window.resize(1400, 860);
    window.restoreGeometry(settings.value("window/geometry").toByteArray());
    const QRect screen = window.screen()->availableGeometry();
    if (!screen.contains(window.geometry())) {
        const QSize size = window.size().boundedTo(screen.size());
        window.setGeometry({screen.center() - QRect({}, size).center(), size});
    }
}

} // namespace stallscope
