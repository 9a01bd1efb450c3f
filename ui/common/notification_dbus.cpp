#include "ui/common/dialogs.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusMessage>

namespace stallscope {

void NativeDialogs::notify(QWidget *window, const QString &title, const QString &text)
{
    QApplication::alert(window);
    auto message = QDBusMessage::createMethodCall("org.freedesktop.Notifications", "/org/freedesktop/Notifications",
                                                  "org.freedesktop.Notifications", "Notify");
    // The body is read as markup.
    message << "Stallscope" << 0U << "org.stallscope.Stallscope" << title << text.toHtmlEscaped() << QStringList()
            << QVariantMap() << -1;
    QDBusConnection::sessionBus().send(message);
}

} // namespace stallscope
