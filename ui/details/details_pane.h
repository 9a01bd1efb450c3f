#pragma once

#include "ui/common/widgets.h"
#include "ui/model/run_view.h"

class QPlainTextEdit;
class QTextBrowser;

namespace stallscope {

/// The selected call or attempt: what happened, the request as sent, and the response.
class DetailsPane : public Card {
    Q_OBJECT

public:
    explicit DetailsPane(RunView &view);

protected:
    void changeEvent(QEvent *event) override;

private:
    void refresh();
    QString requestText(const Attempt &attempt) const;
    QString responseText(const Attempt &attempt) const;

    RunView &m_view;
    Label *m_title;
    QTextBrowser *m_summary;
    QPlainTextEdit *m_request;
    QPlainTextEdit *m_response;
    QString m_page;
};

} // namespace stallscope
