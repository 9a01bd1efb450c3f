#pragma once

#include "core/net/socket_table.h"
#include "ui/tools/tool_page.h"

#include <QTimer>

namespace stallscope {

class TextTable;

class InspectPage : public ToolPage {
    Q_OBJECT

public:
    explicit InspectPage(RunCoordinator &coordinator);
    void refresh() override;

private:
    void list();

    TextTable *m_table;
    QTimer m_secondLook;
    QString m_ticket;
    SocketTable m_before;
};

} // namespace stallscope
