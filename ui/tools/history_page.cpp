#include "ui/tools/history_page.h"

#include "core/evidence/evidence.h"
#include "core/experiment/sweep.h"
#include "ui/common/text_table.h"

#include <QLineEdit>

namespace stallscope {

HistoryPage::HistoryPage(RunCoordinator &coordinator)
    : ToolPage(coordinator, "history", tr("History"),
               tr("Every run is kept here, without its credentials. Beyond %1 the oldest unpinned runs are deleted. "
                  "Press Enter to search all calls for a request id or idempotency key.")
                   .arg(formatSize(History::usualCap))),
      m_search(addField("search", tr("Search"), tr("URL, verdict, finding, date or request id"))),
      m_table(new TextTable("history.table", tr("Past runs"))), m_total(new Label({}, Tone::Neutral))
{
    QPushButton *open = addButton("open", tr("Open"), [this] { openChosen(false); });
    QPushButton *again = addButton("rerun", tr("Run again"), [this] { openChosen(true); });
    QPushButton *compare = addButton(
        "compare", tr("Compare"), [this] { loadChosen([this](const SharedRuns &runs) { emit compareAsked(runs); }); });
    QPushButton *pin = addButton("pin", tr("Pin"), [this] {
        changeChosen([pinned = !chosen().front().pinned](History &history, const History::Entry &entry) {
            return history.setPinned(entry.id, pinned);
        });
    });
    QPushButton *remove = addButton("delete", tr("Delete…"), [this] {
        if (this->coordinator().dialogs().confirm(
                this, tr("Delete %n run(s) for good?", nullptr, static_cast<int>(chosen().size())), tr("Delete")))
            changeChosen([](History &history, const History::Entry &entry) { return history.remove(entry.id); });
    });
    m_table->useTwoLines();
    column().addWidget(m_table, 1);
    column().addWidget(m_total);
    setFocusProxy(m_search);

    const auto enable = [=, this] {
        const std::vector<History::Entry> entries = chosen();
        open->setEnabled(entries.size() == 1);
        again->setEnabled(entries.size() == 1);
        compare->setEnabled(entries.size() > 1 && entries.size() <= mostCompared);
        pin->setEnabled(!entries.empty());
        pin->setText(!entries.empty() && entries.front().pinned ? tr("Unpin") : tr("Pin"));
        remove->setEnabled(!entries.empty());
    };
    enable();
    connect(m_table, &TextTable::itemSelectionChanged, this, enable);
    connect(m_table, &TextTable::activated, this, [this] { openChosen(false); });
    connect(m_search, &QLineEdit::textChanged, this, &HistoryPage::refresh);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { list(true); });
    connect(&coordinator.services(), &WindowServices::historyChanged, this, [this] {
        if (isVisible())
            refresh();
    });
}

void HistoryPage::list(bool everyCall)
{
    constexpr std::size_t mostShown = 500;
    auto history = History::open();
    auto entries = history ? history->search(m_search->text()) : history.error();
    if (everyCall && entries && entries->empty())
        entries = history->searchCalls(m_search->text().trimmed());
    if (!entries)
        return emit coordinator().failed(entries.error());

    const std::vector<History::Entry> before = chosen();
    m_table->clearSelection();
    m_entries = *entries;
    qint64 bytes = 0;
    std::vector<QStringList> rows;
    for (const History::Entry &entry : m_entries) {
        bytes += entry.bytes;
        if (rows.size() < mostShown)
            rows.push_back({QString("@%1%2").arg(entry.id).arg(entry.pinned ? " ★" : ""),
                            entry.started.toUTC().toString("yyyy-MM-dd HH:mm"),
                            Badge{entry.title, entry.verdict.tone}.marked(),
                            entry.p99 ? formatDuration(*entry.p99) : QString(), entry.changes, entry.verdict.text});
    }
    m_table->setRows({tr("Id"), tr("Started (UTC)"), tr("Request"), "p99", tr("Changed"), tr("Verdict")}, rows);
    for (int row = 0; row < m_table->rowCount(); ++row) {
        if (std::ranges::count(before, m_entries[row].id, &History::Entry::id) > 0)
            m_table->setRangeSelected({row, 0, row, m_table->columnCount() - 1}, true);
    }
    m_total->setText(tr("%n run(s), %1", nullptr, static_cast<int>(m_entries.size())).arg(formatSize(bytes)) +
                     (m_entries.size() > mostShown
                          ? ". " + tr("The newest %1 are shown; search for the rest.").arg(mostShown)
                          : QString()));
}

std::vector<History::Entry> HistoryPage::chosen() const
{
    std::vector<History::Entry> entries;
    for (const int row : m_table->chosenRows())
        entries.push_back(m_entries.at(row));
    return entries;
}

void HistoryPage::loadChosen(const std::function<void(const SharedRuns &)> &loaded)
{
    QStringList references;
    for (const History::Entry &entry : chosen())
        references.prepend('@' + QString::number(entry.id));
    coordinator().services().loadRuns(references, this, loaded);
}

void HistoryPage::openChosen(bool runAgain)
{
    if (chosen().size() == 1)
        loadChosen([this, runAgain](const SharedRuns &runs) { emit runChosen(runs.front(), runAgain); });
}

void HistoryPage::changeChosen(const std::function<Status(History &, const History::Entry &)> &change)
{
    auto history = History::open();
    for (const History::Entry &entry : chosen()) {
        if (const Status changed = history ? change(*history, entry) : history.error(); !changed) {
            emit coordinator().failed(changed.error());
            break;
        }
    }
    emit coordinator().services().historyChanged();
}

} // namespace stallscope
