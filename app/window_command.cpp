#include "app/commands.h"

#include "core/base/tr.h"
#include "ui/common/theme.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QIcon>
#include <QSettings>

namespace stallscope {
namespace {

/// Without this check Qt aborts, with a message about plugins.
bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return !(qgetenv("DISPLAY") + qgetenv("WAYLAND_DISPLAY") + qgetenv("QT_QPA_PLATFORM")).isEmpty();
#else
    return true;
#endif
}

} // namespace

Exit windowCommand(int argc, char **argv)
{
    if (argc > 2)
        return refuse({Tr::tr("the window opens one file; to run from the terminal, use \"stallscope run\"")});
    if (!hasDisplay())
        return refuse({Tr::tr("the window needs a display, and there is none; try \"stallscope run flaky-upstream\"")});
    const QApplication application(argc, argv);
    QApplication::setApplicationDisplayName("Stallscope");
    QApplication::setDesktopFileName("org.stallscope.Stallscope");
    QApplication::setWindowIcon(QIcon(":/org.stallscope.Stallscope.png"));
    installTranslations();
    installStyle();
    QSettings settings;
    NativeDialogs dialogs;
    MainWindow window(settings, dialogs);
    window.show();
    onInterrupt(&window, [&window] {
        window.stop();
        window.close();
    });
    if (argc > 1)
        window.open(QApplication::arguments().at(1));
    QApplication::exec();
    return Exit::Success;
}

} // namespace stallscope
