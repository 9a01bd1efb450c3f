#pragma once

#include "core/engine/watcher.h"
#include "ui/tabs/tab_page.h"

#include <QCheckBox>

namespace stallscope {

/// A program of the user's, its output, and its calls.
class WatchTab : public TabPage {
    Q_OBJECT

public:
    explicit WatchTab(WindowServices &services);
    ~WatchTab() override;

    QString title() const override;
    void run() override;
    void stop() override;
    void keep(QSettings &settings) const override;
    void restore(const QSettings &settings) override;
    void drill();
    void setCommand(const QString &command);

private:
    void connectTool(ToolPage &page) override;
    QWidget *makeBar();
    QWidget *makePane();
    QLineEdit *addField(QVBoxLayout &column, const QString &id, const QString &label, const QString &hint);
    QStringList commandWords() const;
    Result<ProxySetup> agreedSetup();
    void switchFaults();
    void launch(Watcher &watcher);
    void tell(const QString &text);

    QLineEdit *m_command = nullptr;
    QLineEdit *m_upstream = nullptr;
    QCheckBox *m_byProxy = nullptr;
    QLineEdit *m_port = nullptr;
    QLineEdit *m_script = nullptr;
    QLineEdit *m_match = nullptr;
    StartButton *m_start = nullptr;
    QPlainTextEdit *m_output = nullptr;
    std::unique_ptr<WatchedCommand> m_process;
    std::optional<QString> m_agreedHarm;
};

} // namespace stallscope
