#pragma once

#include "ui/common/text_table.h"
#include "ui/details/hidden_values.h"
#include "ui/model/run_view.h"

class QLineEdit;
class QStackedWidget;
class QTextBrowser;

namespace stallscope {

/// The charts, and the selected call or attempt: its response, what happened, and the request as sent.
class DetailsPane : public Card {
    Q_OBJECT

public:
    DetailsPane(RunView &view, QWidget *charts);

    /// Unless the user has chosen a tab for this run.
    void showSelection();
    void focusFind();

signals:
    /// It asks for the timeline's room too, or gives it back.
    void enlarged(bool is);
    void captureAsked(const QString &name, const QString &field, const ResponseParts &response);

protected:
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *) override { refresh(); }

private:
    enum Tab { Body, Head, Events, Timing, Sent, Charts };

    void refresh();
    void showResponse(const Attempt *attempt, const ResponseParts *raw);
    void showEvents(const Attempt *attempt);
    void find(bool next);
    std::optional<AttemptRef> shownAttempt() const;

    RunView &m_view;
    FlatTabs *m_tabs;
    QStackedWidget *m_pages;
    Label *m_title;
    QLineEdit *m_find;
    HiddenValues *m_hidden;
    QPlainTextEdit *m_body;
    QPlainTextEdit *m_head;
    TextTable *m_events;
    QTextBrowser *m_summary;
    QPlainTextEdit *m_request;
    QString m_page;
    bool m_userChoseTab = false;
};

} // namespace stallscope
