#pragma once

#include "ui/tabs/tab_page.h"

namespace stallscope {

/// A tool that belongs to no request, such as the history.
class ToolTab : public TabPage {
    Q_OBJECT

public:
    explicit ToolTab(WindowServices &services);

    void present(Tool tool);
    Tool ownTool() const { return m_tool; }
    QString title() const override { return m_title; }
    void run() override {}
    void showResults() override;

signals:
    void closeAsked();

private:
    Tool m_tool = Tool::History;
    QString m_title;
};

} // namespace stallscope
