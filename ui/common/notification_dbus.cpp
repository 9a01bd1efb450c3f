#include "ui/common/dialogs.h"

#include <QApplication>
#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#endif

namespace stallscope {

void NativeDialogs::notify(QWidget *window, [[maybe_unused]] const QString &title, [[maybe_unused]] const QString &text)
{
    QApplication::alert(window);
#ifdef QT_DBUS_LIB
    auto message = QDBusMessage::createMethodCall("org.freedesktop.Notifications", "/org/freedesktop/Notifications",
                                                  "org.freedesktop.Notifications", "Notify");
    // The body is read as markup.
    message << "Stallscope" << 0U << "org.stallscope.Stallscope" << title << text.toHtmlEscaped() << QStringList()
            << QVariantMap() << -1;
    QDBusConnection::sessionBus().send(message);
#endif
}

} // namespace stallscope
