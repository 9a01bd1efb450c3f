#pragma once

#include "core/scenario/response_field.h"
#include "core/trace/attempt.h"
#include "ui/common/widgets.h"

namespace stallscope {

/// Names what a response's record lacks, with buttons to show it and to capture it.
class HiddenValues : public Card {
    Q_OBJECT

public:
    HiddenValues();

    /// Hides the bar unless the response is at hand as it came. Another response is not shown until asked.
    void showFor(const Message *record, const ResponseParts *raw);
    bool isRevealed() const { return m_show->isChecked(); }

signals:
    void revealedChanged();
    /// `field` is as `[capture]` takes it.
    void captureAsked(const QString &name, const QString &field);

private:
    void capture(const QString &field);

    Label *m_names;
    QPushButton *m_show;
    QPushButton *m_use;
    QStringList m_fields;
    QByteArray m_shownFor;
};

} // namespace stallscope
