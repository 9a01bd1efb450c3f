#pragma once

#include "core/scenario/examples.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSettings>
#include <QTableWidget>
#include <QTemporaryDir>
#include <QTest>

namespace stallscope::test {

struct ScriptedDialogs : Dialogs {
    QString fileToOpen(QWidget *, const QString &) override { return path; }
    QString fileToSave(QWidget *, const QString &, const QString &) override { return path; }
    QStringList filesToOpen(QWidget *, const QString &, const QString &) override { return path.split('|'); }
    QString folderToOpen(QWidget *, const QString &, const QString &) override { return folder; }
    Preflight::Answer confirmRun(QWidget *, const Preflight::Question &question) override
    {
        warning = question.text;
        return answer;
    }
    bool confirm(QWidget *, const QString &, const QString &) override { return confirms; }
    std::optional<QString> askForSecret(QWidget *, const QString &, const QString &) override { return secret; }
    std::optional<int> pickRequest(QWidget *, const QStringList &labels) override
    {
        offered = labels;
        return static_cast<int>(labels.lastIndexOf(QRegularExpression(wanted + ".*")));
    }
    QString askForText(QWidget *, const QString &, const QString &, const QString &) override { return name; }
    FaultScope askWhereToInject(QWidget *, const QString &harm) override
    {
        warning = harm;
        return faultScope;
    }
    Unsaved askAboutUnsaved(QWidget *, const QString &) override
    {
        ++askedAboutUnsaved;
        return unsaved;
    }

    Conflict askAboutConflict(QWidget *, const QString &, const QStringList &ours, const QStringList &theirs) override
    {
        conflicts << ours.join(' ') + " / " + theirs.join(' ');
        return conflict;
    }
    Credentials askAboutCredentials(QWidget *, int count) override
    {
        typedCredentials = count;
        return credentials;
    }

    void notify(QWidget *, const QString &, const QString &text) override { notifications << text; }

    QStringList notifications;
    QStringList conflicts;
    Conflict conflict = Conflict::KeepBoth;
    int typedCredentials = 0;
    Credentials credentials = Credentials::Keychain;
    QString path;
    QString folder;
    QString name;
    QString wanted; ///< A pattern for the start of the label to pick. The last that fits is picked.
    FaultScope faultScope = FaultScope::ThisMachine;
    QString warning;
    bool confirms = true;
    Preflight::Answer answer = Preflight::Answer::No;
    std::optional<QString> secret;
    QStringList offered;
    Unsaved unsaved = Unsaved::Discard;
    int askedAboutUnsaved = 0;
};

/// The real main window, with a home of its own, and hands to work it.
struct DrivenWindow {
    /// Unless `onStartPage`, its only tab is an empty request.
    explicit DrivenWindow(bool onStartPage = false)
    {
        restart();
        if (onStartPage)
            return;
        TabPage &start = window->currentTab();
        trigger("new");
        window->findChild<TabArea *>()->close(start);
    }

    void restart()
    {
        if (window)
            window->close();
        window = std::make_unique<MainWindow>(settings, dialogs);
        window->resize(1280, 720);
        window->show();
        window->activateWindow();
        std::ignore = QTest::qWaitForWindowActive(window.get());
    }

    template <typename T>
    T *find(const QString &name) const
    {
        T *found = window->currentTab().findChild<T *>(name);
        found = found ? found : window->findChild<T *>(name);
        if (!found)
            qFatal("the window has no %s", qPrintable(name));
        return found;
    }

    QString label(const QString &name) const
    {
        return find<QLabel>(name)->isVisible() ? find<QLabel>(name)->text() : QString();
    }
    void trigger(const QString &name) const { find<QAction>("action." + name)->trigger(); }

    void click(const QString &name) const
    {
        auto *button = find<QAbstractButton>(name);
        QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
    }

    void type(const QString &name, const QString &text) const
    {
        auto *edit = find<QLineEdit>(name);
        edit->setFocus();
        edit->selectAll();
        QTest::keyClicks(edit, text);
    }

    void runExample(const QString &name) const
    {
        trigger("examples");
        auto *list = find<QListWidget>("examples");
        list->setCurrentRow(static_cast<int>(exampleNames().indexOf(name)));
        QTest::keyClick(list, Qt::Key_Return);
    }
    /// Brings a setting into view, as a user does.
    void reveal(const QString &key) const { static_cast<ScenarioTab &>(window->currentTab()).editor().reveal(key); }
    void typeInto(const QString &table, int row, int column, const QString &text) const
    {
        auto *pairs = find<QTableWidget>(table);
        pairs->setCurrentCell(row, column);
        pairs->edit(pairs->currentIndex());
        QTest::keyClicks(pairs->findChildren<QLineEdit *>().last(), text);
    }
    RunView &view() const { return window->currentTab().view(); }
    const Trace *trace() const { return view().trace(); }
    [[nodiscard]] bool finishes() const
    {
        return QTest::qWaitFor(
            [this] { return trace() && trace()->finished && find<QAction>("action.run")->isEnabled(); }, 30'000);
    }

    QTemporaryDir folder;
    QSettings settings{folder.filePath("settings.ini"), QSettings::IniFormat};
    ScriptedDialogs dialogs;
    std::unique_ptr<MainWindow> window;
};

} // namespace stallscope::test
