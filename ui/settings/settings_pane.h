#pragma once

#include "ui/common/widgets.h"
#include "ui/model/draft.h"

class QAbstractButton;
class QScrollArea;
class QVBoxLayout;

namespace stallscope {

struct SectionLook;

/// The side pane: a folding section for each group of settings, and the help for the one in focus.
class SettingsPane : public Card {
    Q_OBJECT

public:
    explicit SettingsPane(Draft &draft);

    /// The section whose full-size editor is open; empty for none.
    QString page() const;
    void openPage(const QString &section);
    /// Unfolds and focuses a setting. False if it is edited elsewhere.
    bool reveal(const QString &key);

signals:
    void pageChanged();

private:
    void addSection(QVBoxLayout &column, const SectionLook &look);

    Draft &m_draft;
    QScrollArea *m_scroll;
    QMap<QString, QAbstractButton *> m_pageButtons;
    Label *m_help;
};

} // namespace stallscope
