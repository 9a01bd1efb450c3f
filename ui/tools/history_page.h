#pragma once

#include "ui/tools/compare_page.h"

namespace stallscope {

class HistoryPage : public ToolPage {
    Q_OBJECT

public:
    explicit HistoryPage(RunCoordinator &coordinator);
    void refresh() override { list(false); }

signals:
    void runChosen(const std::shared_ptr<const Trace> &trace, bool runAgain);
    void compareAsked(const SharedRuns &runs);

private:
    void list(bool everyCall);
    std::vector<History::Entry> chosen() const;
    /// The oldest first.
    void loadChosen(const std::function<void(const SharedRuns &)> &loaded);
    void openChosen(bool runAgain);
    void changeChosen(const std::function<Status(History &, const History::Entry &)> &change);

    QLineEdit *m_search;
    TextTable *m_table;
    Label *m_total;
    std::vector<History::Entry> m_entries;
};

} // namespace stallscope
