#pragma once

#include "ui/model/draft.h"

#include <QWidget>

class QLineEdit;
class QPushButton;

namespace stallscope {

/// The method, the URL, and the button that is Run or Stop.
class RequestBar : public QWidget {
    Q_OBJECT

public:
    explicit RequestBar(Draft &draft);

    void setRunning(bool running);
    void focusUrl();

signals:
    void runAsked();
    void stopAsked();

private:
    QLineEdit *m_url;
    QPushButton *m_button;
    bool m_running = false;
};

} // namespace stallscope
