#pragma once

#include <QString>

class QWidget;

namespace stallscope {

/// Every question that the window asks, so that tests can answer.
class Dialogs {
public:
    enum class Unsaved { Save, Discard, Cancel };

    virtual ~Dialogs() = default;
    /// Empty if the user cancels.
    virtual QString fileToOpen(QWidget *parent, const QString &folder) = 0;
    virtual QString fileToSave(QWidget *parent, const QString &suggestion, const QString &filter) = 0;
    virtual bool confirmRun(QWidget *parent, const QString &warning) = 0;
    virtual Unsaved askAboutUnsaved(QWidget *parent) = 0;
};

class NativeDialogs : public Dialogs {
public:
    QString fileToOpen(QWidget *parent, const QString &folder) override;
    QString fileToSave(QWidget *parent, const QString &suggestion, const QString &filter) override;
    bool confirmRun(QWidget *parent, const QString &warning) override;
    Unsaved askAboutUnsaved(QWidget *parent) override;
};

} // namespace stallscope
