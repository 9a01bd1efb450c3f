#include "ui/faults/script_editor.h"

#include <QBoxLayout>
#include <QJsonArray>
#include <QPushButton>

namespace stallscope {

ScriptEditor::ScriptEditor(Draft &draft, const Setting &setting, StepCatalogue catalogue)
    : m_draft(draft), m_setting(setting), m_catalogue(std::move(catalogue))
{
    name(this, setting.key, setting.label);

    auto *add = new QPushButton(tr("Add a step"));
    add->setObjectName(setting.key + ".add");
    auto *problem = (new Label({}, Tone::Bad))->wrapped();
    problem->setObjectName(setting.key + ".problem");
    makeColumn(this, {(new Label(setting.help, Tone::Neutral))->wrapped(), problem, add})->setSpacing(3);

    connect(add, &QPushButton::clicked, this,
            [this] { change([this](QStringList &steps) { steps << m_catalogue.firstStep; }); });
    connect(&draft, &Draft::replaced, this,
            [this] { showSteps(m_setting.read(m_draft.scenario()).toVariant().toStringList()); });
    connect(&draft, &Draft::changed, this, [this, problem] {
        problem->showText(std::ranges::all_of(m_forms, &StepForm::isValid) ? m_draft.problemWith(m_setting.key)
                                                                           : QString());
    });
}

QStringList ScriptEditor::steps() const
{
    QStringList steps;
    for (const StepForm *form : m_forms)
        steps << form->step();
    return steps;
}

void ScriptEditor::showSteps(const QStringList &steps)
{
    // One of its own buttons may be what led here.
    if (m_content) {
        m_content->setParent(nullptr);
        m_content->deleteLater();
    }
    m_forms.clear();
    m_content = new QWidget;
    QVBoxLayout *column = makeColumn(m_content);
    for (int index = 0; index < steps.size(); ++index) {
        auto *form = new StepForm(m_catalogue, steps[index], index + 1);
        connect(form, &StepForm::edited, this, &ScriptEditor::store);
        connect(form, &StepForm::removeAsked, this,
                [this, index] { change([index](QStringList &all) { all.removeAt(index); }); });
        connect(form, &StepForm::moveAsked, this, [this, index](int by) {
            change([=](QStringList &all) { all.move(index, std::clamp<qsizetype>(index + by, 0, all.size() - 1)); });
        });
        column->addWidget(form);
        column->addWidget(makeDivider());
        m_forms << form;
    }
    static_cast<QVBoxLayout *>(layout())->insertWidget(2, m_content);
}

void ScriptEditor::change(const std::function<void(QStringList &)> &edit)
{
    QStringList edited = steps();
    edit(edited);
    showSteps(edited);
    store();
}

void ScriptEditor::store()
{
    m_draft.setValue(m_setting.key, QJsonArray::fromStringList(steps()));
}

} // namespace stallscope
