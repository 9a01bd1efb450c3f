#pragma once

#include "core/base/result.h"
#include "ui/common/widgets.h"

#include <QFrame>

#include <functional>

class QComboBox;
class QGridLayout;

namespace stallscope {

/// The steps that a script may hold, for making forms of them.
struct StepCatalogue {
    struct Action {
        QString word;
        QString label;
        QStringList options;
    };
    std::vector<Action> actions;
    QString firstStep; ///< What Add makes.
    std::function<Status(const QString &step)> check;
};

StepCatalogue labCatalogue();
StepCatalogue faultCatalogue();

/// One step as a form: what happens, and a field for each option that this has.
class StepForm : public QWidget {
    Q_OBJECT

public:
    StepForm(const StepCatalogue &catalogue, const QString &step, int number);

    /// In the script's own syntax.
    QString step() const;
    bool isValid() const { return m_problem->isHidden(); }

signals:
    void edited();
    void moveAsked(int by);
    void removeAsked();

private:
    struct Field {
        QString option;
        std::function<QString()> value;
    };
    using Values = QMultiMap<QString, QString>;

    void buildFields(const Values &values);
    void addField(const QString &option, const QString &value);
    void showProblem();

    const StepCatalogue &m_catalogue;
    QComboBox *m_action;
    Label *m_problem;
    QWidget *m_body = nullptr;
    QGridLayout *m_grid = nullptr;
    int m_cells = 0;
    std::vector<Field> m_fields;
};

} // namespace stallscope
