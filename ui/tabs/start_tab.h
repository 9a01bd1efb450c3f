#pragma once

#include "ui/tabs/tab_page.h"

namespace stallscope {

class CaptionedList;

/// The four ways in, the latest runs, and some examples.
class StartTab : public TabPage {
    Q_OBJECT
public:
    explicit StartTab(WindowServices &services);

    QString title() const override { return tr("Start"); }
    void run() override {}

signals:
    /// A URL, or a curl command.
    void requestGiven(const QString &text, bool diagnoses);
    void commandGiven(const QString &command);
    void fileAsked();
    void inspectionAsked();
    void pastRunChosen(qint64 id);
    void exampleChosen(const QString &name);

private:
    QLayout *makeWaysIn();
    QLayout *makeLists();
    void listRuns();

    CaptionedList *m_recent = nullptr;
};

} // namespace stallscope
