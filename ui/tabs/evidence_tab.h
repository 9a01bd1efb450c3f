#pragma once

#include "ui/tabs/tab_page.h"

namespace stallscope {

/// A run that no scenario of ours made: a log, a capture, a HAR file, or a watch from the history.
class EvidenceTab : public TabPage {
    Q_OBJECT
public:
    explicit EvidenceTab(WindowServices &services);

    QString title() const override { return m_title; }
    void run() override {}
    void open(const std::shared_ptr<const Trace> &trace);

signals:
    /// Of a HAR file.
    void importAsked();

private:
    NoticeBar *m_import;
    QString m_title;
};

} // namespace stallscope
