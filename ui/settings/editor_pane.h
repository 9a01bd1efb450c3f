#pragma once

#include "ui/model/open_workspace.h"
#include "ui/settings/section.h"

class QLineEdit;
class QScrollArea;

namespace stallscope {

/// Everything about a scenario but its URL, in five tabs of folding sections, with a search over all of them.
class EditorPane : public Card {
    Q_OBJECT

public:
    enum Tab { Request, Policy, Load, Faults, Checks };

    EditorPane(Draft &draft, const OpenWorkspace &workspace);

    void showTab(Tab tab);
    void focusSearch();
    /// Unfolds and focuses the editor with this key, if there is one.
    void reveal(const QString &key);

signals:
    void labWatchAsked();

private:
    /// `usual` are the keys in view. The rest of the settings that start with `id` fold away.
    Section *addSection(Tab tab, const QString &id, const QString &title, bool isOpen, const QStringList &usual = {});
    void addRequestTab(const OpenWorkspace &workspace);
    void addPolicyTab();
    void addOtherTabs();
    QWidget *makeLabButtons();
    void arrange();

    Draft &m_draft;
    FlatTabs *m_tabs;
    QLineEdit *m_search;
    QScrollArea *m_scroll;
    QVBoxLayout *m_column = nullptr;
    std::vector<std::pair<Tab, Section *>> m_sections;
};

} // namespace stallscope
