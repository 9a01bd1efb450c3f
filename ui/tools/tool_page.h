#pragma once

#include "core/diagnosis/verdict.h"
#include "core/experiment/experiment.h"
#include "ui/common/widgets.h"
#include "ui/tools/run_coordinator.h"

#include <QBoxLayout>
#include <QPushButton>

class QLineEdit;
class QProgressBar;

namespace stallscope {

/// A page that takes the place of the results: a title, a sentence on what it is for, and a row of controls.
class ToolPage : public Card {
    Q_OBJECT

public:
    /// Loads what it lists.
    virtual void refresh() {}
    /// Whether the editor beside it should fold away.
    virtual bool needsRoom() const { return true; }

signals:
    void closeAsked();
    /// To be set in the draft.
    void cureChosen(const Cure &cure);

protected:
    ToolPage(RunCoordinator &coordinator, const QString &id, const QString &title, const QString &purpose);

    RunCoordinator &coordinator() const { return m_coordinator; }
    QVBoxLayout &column() const { return *m_column; }
    /// These add to the row of controls. `id` follows the page's own in the object name.
    QPushButton *addButton(const QString &id, const QString &text, const std::function<void()> &act);
    QLineEdit *addField(const QString &id, const QString &label, const QString &hint, int stretch = 1);
    QHBoxLayout &controls() const { return *m_controls; }
    QWidget *purposeLabel() const { return m_column->itemAt(1)->widget(); }
    /// Where showVerdict() puts its words.
    void addBanner();
    void showVerdict(const Verdict &verdict);
    void hideVerdict() { m_banner->hide(); }

private:
    RunCoordinator &m_coordinator;
    QVBoxLayout *m_column;
    QHBoxLayout *m_controls;
    Card *m_banner = nullptr;
    Label *m_sentence = nullptr;
    Label *m_detail = nullptr;
};

/// A page that runs an experiment, with progress, Stop and a verdict.
class ExperimentPage : public ToolPage {
    Q_OBJECT

public:
    void stop();

protected:
    using ToolPage::ToolPage;

    /// The button that starts and stops, and under the controls the progress and the verdict.
    void addStartButton(const QString &text, const std::function<void()> &start);
    /// `ended` is called once, also after Stop.
    void follow(std::unique_ptr<Experiment> experiment, std::function<void()> ended);

private:
    void showProgress();

    std::unique_ptr<Experiment> m_experiment;
    bool m_running = false;
    QString m_startText;
    QPushButton *m_start = nullptr;
    QProgressBar *m_progress = nullptr;
};

} // namespace stallscope
