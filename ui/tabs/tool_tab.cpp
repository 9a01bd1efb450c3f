#include "ui/tabs/tool_tab.h"

namespace stallscope {

ToolTab::ToolTab(WindowServices &services) : TabPage(services)
{
    arrange(nullptr, {}, nullptr, new Card);
    draft().replace({});
}

void ToolTab::present(Tool tool)
{
    m_tool = tool;
    m_title = this->tool(tool)->accessibleName();
    openTool(tool);
}

void ToolTab::showResults()
{
    // A comparison that was opened from the history goes back to it.
    if (shownTool() == tool(m_tool))
        emit closeAsked();
    else
        openTool(m_tool);
}

} // namespace stallscope
