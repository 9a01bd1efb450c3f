#pragma once

#include "ui/common/widgets.h"
#include "ui/faults/step_form.h"
#include "ui/model/draft.h"

class QVBoxLayout;

namespace stallscope {

/// A script setting, as a column of forms.
class ScriptEditor : public QWidget {
    Q_OBJECT

public:
    ScriptEditor(Draft &draft, const Setting &setting, StepCatalogue catalogue);

private:
    QStringList steps() const;
    void showSteps(const QStringList &steps);
    void change(const std::function<void(QStringList &)> &edit);
    void store();

    Draft &m_draft;
    const Setting &m_setting;
    StepCatalogue m_catalogue;
    QWidget *m_content = nullptr;
    QList<StepForm *> m_forms;
};

} // namespace stallscope
