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
    void keep(QSettings &settings) const override;
    void restore(const QSettings &settings) override;
    void open(const std::shared_ptr<const Trace> &trace);
    /// The file that it shows, or has failed to read.
    void setFile(const QString &path);

signals:
    /// Of a HAR file.
    void importAsked();

private:
    void readRestored() override;
    void readFile();
    void askForLogFormat();

    NoticeBar *m_import;
    NoticeBar *m_format;
    QString m_path;
    QString m_logFormat;
    QString m_title;
};

} // namespace stallscope
