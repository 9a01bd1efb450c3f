#pragma once

#include <QListWidget>

namespace stallscope {

/// A list of links, each with a title and a caption that wraps beneath it.
class CaptionedList : public QListWidget {
    Q_OBJECT
public:
    CaptionedList(const QString &id, const QString &title);

    /// With no `id` it cannot be chosen.
    void add(const QString &id, const QString &title, const QString &caption);
    /// Hides the entries that lack any of the words.
    void filter(const QString &words);

signals:
    /// By a click, or by Enter.
    void chosen(const QString &id);

protected:
    void keyPressEvent(QKeyEvent *event) override;
};

} // namespace stallscope
