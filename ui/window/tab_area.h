#pragma once

#include "ui/tabs/scenario_tab.h"

class QComboBox;

namespace stallscope {

/// The open documents, their tabs, and the choice of environment. There is always one document.
class TabArea : public QWidget {
    Q_OBJECT

public:
    explicit TabArea(WindowServices &services);

    TabPage &current() const { return *static_cast<TabPage *>(m_pages->currentWidget()); }
    /// In the order of their tabs.
    QList<TabPage *> pages() const;
    void setCurrent(TabPage &page) { m_tabs->setCurrentIndex(m_pages->indexOf(&page)); }
    void step(int by) { m_tabs->setCurrentIndex((m_tabs->currentIndex() + by + m_tabs->count()) % m_tabs->count()); }

    template <typename Page>
    Page &add()
    {
        auto *page = new Page(m_services);
        insert(page);
        return *page;
    }
    /// The current tab if it holds nothing to lose, or else a new one.
    ScenarioTab &vacant(bool butUrl = false);
    /// It may ask, and waits for a run in it to end.
    void close(TabPage &page);

    /// Tabs and drafts, without credentials.
    void keep() const;
    void restore();

signals:
    void added(TabPage *page);
    /// Another is current, or a page's state has changed.
    void changed();
    void newAsked();
    void environmentsAsked();

private:
    void insert(TabPage *page);
    void remove(TabPage *page);
    void listEnvironments();
    /// That of the request on show, if its file is in another workspace than the open one. Else empty.
    QString foreignEnvironment() const;

    WindowServices &m_services;
    FlatTabs *m_tabs;
    QComboBox *m_environment;
    QStackedWidget *m_pages;
    QString m_foreignListed;
};

} // namespace stallscope
