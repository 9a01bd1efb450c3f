#pragma once

#include "ui/common/widgets.h"

namespace stallscope {

class CaptionedList;

/// What a tab shows before its first run: ways to begin, and the examples.
class WelcomePage : public Card {
    Q_OBJECT

public:
    WelcomePage();

    void setHasRequest(bool has);

signals:
    void exampleChosen(const QString &name);
    void pasteAsked();

protected:
    void showEvent(QShowEvent *event) override;

private:
    CaptionedList *m_examples;
    Label *m_hint;
    QWidget *m_paste = nullptr;
};

} // namespace stallscope
