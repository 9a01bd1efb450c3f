#pragma once

#include "ui/common/widgets.h"
#include "ui/model/draft.h"

class QLineEdit;

namespace stallscope {

/// The method, the URL, the button that is Run or Stop, and Diagnose.
class RequestBar : public Card {
    Q_OBJECT

public:
    explicit RequestBar(Draft &draft);

    void setRunning(bool running) { m_button->setRunning(running); }
    void focusUrl();

signals:
    void runAsked();
    void stopAsked();
    void diagnoseAsked();
    void curlPasted(const QString &command);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QLineEdit *m_url;
    StartButton *m_button;
};

} // namespace stallscope
