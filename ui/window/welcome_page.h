#pragma once

#include "ui/common/widgets.h"

namespace stallscope {

/// What the window shows before the first run.
class WelcomePage : public Card {
    Q_OBJECT

public:
    WelcomePage();

signals:
    void exampleChosen(const QString &name);
    void pasteAsked();
};

} // namespace stallscope
