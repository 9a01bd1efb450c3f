#include "ui/tools/inspect_page.h"

#include "core/evidence/inspection.h"
#include "ui/common/text_table.h"
#include <QApplication>
#include <QClipboard>

namespace stallscope {

InspectPage::InspectPage(RunCoordinator &coordinator)
    : ToolPage(
          coordinator, "inspect", tr("Stuck processes"),
          tr("Your processes that have connections, the most suspect first. Looking stops nothing and sends nothing.")),
      m_table(new TextTable("inspect.table", tr("Processes")))
{
    controls().addStretch(1);
    addButton("copy", tr("Copy for a ticket"), [this] { QApplication::clipboard()->setText(m_ticket); });
    addButton("refresh", tr("Look again"), [this] { refresh(); });
    addBanner();
    m_table->wrapCells();
    column().addWidget(m_table, 1);
    m_secondLook.setSingleShot(true);
    m_secondLook.setInterval(2s);
    connect(&m_secondLook, &QTimer::timeout, this, &InspectPage::list);
}

void InspectPage::refresh()
{
    showVerdict({Tone::Neutral, tr("Looking…")});
    m_before = socketsOfUser();
    m_secondLook.start();
}

void InspectPage::list()
{
    const Inspection inspection = Inspection::of(m_before, socketsOfUser(), m_secondLook.intervalAsDuration());
    QHash<int, int> counts;
    for (const InspectedSocket &each : inspection.sockets)
        ++counts[each.socket.process];
    std::vector<QStringList> rows;
    m_ticket.clear();
    for (const InspectedSocket &each : inspection.sockets) {
        if (each.isSuspect())
            m_ticket += each.text() + '\n';
        if (const int count = counts.take(each.socket.process); count > 0)
            rows.push_back({QString::number(each.socket.process), QString::number(count), each.text()});
    }
    m_table->setRows({tr("Process"), tr("Connections"), tr("Its most suspect connection")}, rows);
    const Badge verdict = inspection.verdict();
    showVerdict({verdict.tone,
                 verdict.tone == Tone::Warning || !inspection.unseen.isEmpty()
                     ? verdict.text
                     : tr("None of your processes is waiting on a connection."),
                 inspection.unseen.value(0)});
}

} // namespace stallscope
