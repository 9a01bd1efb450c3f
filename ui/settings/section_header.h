#pragma once

#include <QAbstractButton>

namespace stallscope {

/// The button that folds a section. It shows the section's summary while folded.
class SectionHeader : public QAbstractButton {
public:
    explicit SectionHeader(const QString &title);

    void setSummary(const QString &summary);
    QSize sizeHint() const override { return {100, fontMetrics().height() + 12}; }

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace stallscope
