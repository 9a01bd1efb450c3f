#pragma once

#include "core/diagnosis/wording.h"
#include "ui/common/widgets.h"

namespace stallscope {

/// Shows a message, and perhaps a button that acts on it, until it is dismissed.
class NoticeBar : public Card {
    Q_OBJECT

public:
    NoticeBar(const QString &id, Tone tone, const QString &action = {});
    void tell(const QString &text);
    void setActionShown(bool shown) { findChild<QPushButton *>()->setVisible(shown); }

signals:
    void actionChosen();

private:
    Tone m_tone;
    Label *m_text;
};

} // namespace stallscope
