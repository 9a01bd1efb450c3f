#pragma once

#include <QAbstractButton>

namespace stallscope {

/// The button that folds a section. It shows the section's gist while folded.
class SectionHeader : public QAbstractButton {
public:
    explicit SectionHeader(const QString &title);

    void setGist(const QString &gist);
    QSize sizeHint() const override { return {100, fontMetrics().height() * 2}; }

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace stallscope
