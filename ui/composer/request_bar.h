#pragma once

#include "ui/model/draft.h"

#include <QWidget>

class QLineEdit;
class QPushButton;

namespace stallscope {

/// The method, the URL, the preset, and the button that is Run or Stop.
class RequestBar : public QWidget {
    Q_OBJECT

public:
    explicit RequestBar(Draft &draft);

    void setRunning(bool running);
    void focusUrl();

signals:
    void runAsked();
    void stopAsked();
    void curlPasted(const QString &command);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *makePresetChoice(Draft &draft);

    QLineEdit *m_url;
    QPushButton *m_button;
    bool m_running = false;
};

} // namespace stallscope
