#pragma once

#include "core/report/breakdown.h"
#include "ui/common/text_table.h"
#include "ui/model/run_view.h"

class QComboBox;

namespace stallscope {

/// Latency and failures by address, header, path or connection.
class BreakdownView : public QWidget {
    Q_OBJECT

public:
    explicit BreakdownView(RunView &view);

signals:
    /// The timeline now lists only its calls.
    void groupChosen();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    void showFactors(std::map<Factor, std::vector<AttemptGroup>> breakdown);
    void showGroups();

    RunView &m_view;
    QComboBox *m_factor;
    TextTable *m_table;
    std::vector<std::vector<AttemptGroup>> m_groups; ///< For each entry of the choice.
    QString m_chosen;
};

} // namespace stallscope
