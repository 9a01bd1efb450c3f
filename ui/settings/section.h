#pragma once

#include "ui/settings/section_header.h"
#include "ui/settings/setting_row.h"

namespace stallscope {

/// A title that folds, the rows that matter, and the rest behind "N more".
class Section : public QWidget {
    Q_OBJECT

public:
    Section(const QString &id, const QString &title, bool isOpen);

    void add(QWidget *row);
    void addToRest(SettingRow *row);
    void setSummary(const QString &summary) { m_header->setSummary(summary); }

    /// Shows only the settings that have all the words, or with none what the user has unfolded. False if that is
    /// nothing.
    bool search(const QStringList &words);
    /// Unfolds it as far as it takes.
    void reveal(const QWidget *editor);

private:
    void arrange();
    bool matches(const QWidget *row) const;

    SectionHeader *m_header;
    QVBoxLayout *m_rows;
    QToolButton *m_more;
    QWidgetList m_usual;
    QWidgetList m_rest;
    QStringList m_words;
};

} // namespace stallscope
