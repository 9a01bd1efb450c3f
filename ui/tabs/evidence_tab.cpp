#include "ui/tabs/evidence_tab.h"

#include "core/diagnosis/verdict.h"
#include "ui/common/notice_bar.h"

namespace stallscope {

EvidenceTab::EvidenceTab(WindowServices &services)
    : TabPage(services), m_import(new NoticeBar("har", Tone::Neutral, tr("Import a request…")))
{
    arrange(nullptr, {m_import}, nullptr, new Card);
    connect(m_import, &NoticeBar::actionChosen, this, &EvidenceTab::importAsked);
}

void EvidenceTab::open(const std::shared_ptr<const Trace> &trace)
{
    m_title = shortTitleOf(titleOf(*trace));
    if (trace->isFrom(EvidenceKind::Har))
        m_import->tell(
            tr("These are the timings that the browser recorded. You can also send one of its requests again."));
    showRun(trace);
}

} // namespace stallscope
