#pragma once

#include "core/engine/preflight.h"

class QWidget;

namespace stallscope {

/// Every question that the window asks, so that tests can answer. What is empty or absent means cancelled.
class Dialogs {
public:
    enum class Unsaved { Save, Discard, Cancel };
    enum class Conflict { KeepBoth, Reload, Cancel };
    enum class Credentials { Keychain, PlainText, Cancel };
    enum class FaultScope { ThisMachine, AllServers, Cancel };

    virtual ~Dialogs() = default;
    virtual QString fileToOpen(QWidget *parent, const QString &folder) = 0;
    virtual QStringList filesToOpen(QWidget *parent, const QString &title, const QString &filter) = 0;
    virtual QString folderToOpen(QWidget *parent, const QString &title, const QString &start) = 0;
    virtual QString fileToSave(QWidget *parent, const QString &suggestion, const QString &filter) = 0;
    virtual Preflight::Answer confirmRun(QWidget *parent, const Preflight::Question &question) = 0;
    virtual bool confirm(QWidget *parent, const QString &question, const QString &action) = 0;
    virtual std::optional<QString> askForSecret(QWidget *parent, const QString &name, const QString &why) = 0;
    virtual QString askForText(QWidget *parent, const QString &title, const QString &label, const QString &present) = 0;
    /// Whether faults may make a program repeat its writes on any server, or only on this machine.
    virtual FaultScope askWhereToInject(QWidget *parent, const QString &harm) = 0;
    virtual std::optional<int> pickRequest(QWidget *parent, const QStringList &labels) = 0;
    virtual Unsaved askAboutUnsaved(QWidget *parent, const QString &loss) = 0;
    /// `ours` and `theirs` are the keys that were changed in the window, and in the file.
    virtual Conflict askAboutConflict(QWidget *parent, const QString &file, const QStringList &ours,
                                      const QStringList &theirs) = 0;
    virtual Credentials askAboutCredentials(QWidget *parent, int count) = 0;
    /// On the desktop, for a user who is looking elsewhere.
    virtual void notify(QWidget *window, const QString &title, const QString &text) = 0;
};

class NativeDialogs : public Dialogs {
public:
    QString fileToOpen(QWidget *parent, const QString &folder) override;
    QStringList filesToOpen(QWidget *parent, const QString &title, const QString &filter) override;
    QString folderToOpen(QWidget *parent, const QString &title, const QString &start) override;
    QString fileToSave(QWidget *parent, const QString &suggestion, const QString &filter) override;
    Preflight::Answer confirmRun(QWidget *parent, const Preflight::Question &question) override;
    bool confirm(QWidget *parent, const QString &question, const QString &action) override;
    std::optional<QString> askForSecret(QWidget *parent, const QString &name, const QString &why) override;
    QString askForText(QWidget *parent, const QString &title, const QString &label, const QString &present) override;
    FaultScope askWhereToInject(QWidget *parent, const QString &harm) override;
    std::optional<int> pickRequest(QWidget *parent, const QStringList &labels) override;
    Unsaved askAboutUnsaved(QWidget *parent, const QString &loss) override;
    Conflict askAboutConflict(QWidget *parent, const QString &file, const QStringList &ours,
                              const QStringList &theirs) override;
    Credentials askAboutCredentials(QWidget *parent, int count) override;
    void notify(QWidget *window, const QString &title, const QString &text) override;
};

} // namespace stallscope
