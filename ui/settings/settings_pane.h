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

    /// Checked while the full-size request editor is open.
    QAbstractButton *requestButton() const { return m_requestButton; }
    /// Unfolds and focuses a setting. False if it is edited elsewhere.
    bool reveal(const QString &key);

private:
    void addSection(QVBoxLayout &column, const SectionLook &look);

    Draft &m_draft;
    QScrollArea *m_scroll;
    QAbstractButton *m_requestButton;
    Label *m_help;
};

} // namespace stallscope
