#pragma once

#include "core/diagnosis/wording.h"

#include <QListWidget>

namespace stallscope {

/// A list of links, each with a title and a caption that wraps beneath it.
class CaptionedList : public QListWidget {
    Q_OBJECT
public:
    CaptionedList(const QString &id, const QString &title);

    /// With no `id` it cannot be chosen. A `tone` puts its mark before the title, and a `note` stands at the right.
    void add(const QString &id, const QString &title, const QString &caption, std::optional<Tone> tone = std::nullopt,
             const QString &note = {});
    /// Hides the entries that lack any of the words.
    void filter(const QString &words);

signals:
    /// By a click, or by Enter.
    void chosen(const QString &id);

protected:
    void keyPressEvent(QKeyEvent *event) override;
};

} // namespace stallscope
