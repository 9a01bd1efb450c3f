#include "ui/common/dialogs.h"

#include "core/base/tr.h"
#include "ui/common/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QShortcut>

namespace stallscope {

namespace {

/// The first choice is the default. `Choice` lists the two in order, and then Cancel.
template <typename Choice>
Choice chooseOfTwo(QWidget *parent, const QString &title, const QString &text, const QString &first,
                   const QString &second)
{
    QMessageBox box(QMessageBox::Question, title, text, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    QPushButton *usual = box.addButton(first, QMessageBox::AcceptRole);
    const QPushButton *other = box.addButton(second, QMessageBox::DestructiveRole);
    box.setDefaultButton(usual);
    box.exec();
    return static_cast<Choice>(box.clickedButton() == usual ? 0 : box.clickedButton() == other ? 1 : 2);
}

} // namespace

Dialogs::Conflict NativeDialogs::askAboutConflict(QWidget *parent, const QString &file, const QStringList &ours,
                                                  const QStringList &theirs)
{
    return chooseOfTwo<Conflict>(
        parent, Tr::tr("The file has changed"),
        Tr::tr("Another program has changed %1: %2.\n\nYou have unsaved edits: %3.\n\nIf you keep both, yours win "
               "where they meet.")
            .arg(file, theirs.join(", "), ours.join(", ")),
        Tr::tr("Keep both"), Tr::tr("Drop my edits"));
}

Dialogs::Credentials NativeDialogs::askAboutCredentials(QWidget *parent, int count)
{
    return chooseOfTwo<Credentials>(
        parent, Tr::tr("Credentials"),
        Tr::tr("The request holds %n credential(s) in plain text, which anyone with the file could read.", nullptr,
               count),
        Tr::tr("Move to the keychain"), Tr::tr("Save as plain text"));
}

QString NativeDialogs::fileToOpen(QWidget *parent, const QString &folder)
{
    return QFileDialog::getOpenFileName(parent, Tr::tr("Open"), folder,
                                        Tr::tr("Scenarios, runs, requests, logs and captures (*.toml *.json *.http "
                                               "*.rest *.har *.log *.log.* *.gz *.pcap *.pcapng);;All files (*)"));
}

QString NativeDialogs::fileToSave(QWidget *parent, const QString &suggestion, const QString &filter)
{
    QFileDialog dialog(parent, Tr::tr("Save"), suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QString NativeDialogs::folderToOpen(QWidget *parent, const QString &title, const QString &start)
{
    return QFileDialog::getExistingDirectory(parent, title, start);
}

QStringList NativeDialogs::filesToOpen(QWidget *parent, const QString &title, const QString &filter)
{
    return QFileDialog::getOpenFileNames(parent, title, {}, filter);
}

Preflight::Answer NativeDialogs::confirmRun(QWidget *parent, const Preflight::Question &question)
{
    QMessageBox box(question.onlyInforms ? QMessageBox::Information : QMessageBox::Warning,
                    question.runsCommand ? Tr::tr("Run this command?") : Tr::tr("Send this?"), question.text,
                    QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    const QPushButton *once =
        box.addButton(question.runsCommand ? Tr::tr("Run it and send") : Tr::tr("Send"), QMessageBox::AcceptRole);
    const QPushButton *always =
        question.remembers ? box.addButton(Tr::tr("Always allow"), QMessageBox::AcceptRole) : nullptr;
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == once               ? Preflight::Answer::Once
           : always && box.clickedButton() == always ? Preflight::Answer::Always
                                                     : Preflight::Answer::No;
}

bool NativeDialogs::confirm(QWidget *parent, const QString &question, const QString &action)
{
    QMessageBox box(QMessageBox::Warning, action, question, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    const QPushButton *act = box.addButton(action, QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == act;
}

std::optional<QString> NativeDialogs::askForSecret(QWidget *parent, const QString &name, const QString &why)
{
    const QString typed = QInputDialog::getText(
        parent, Tr::tr("Secret %1").arg(name),
        plainTooltip(why + '\n' + Tr::tr("Its value, to be kept in memory until you quit:")), QLineEdit::Password);
    return typed.isEmpty() ? std::nullopt : std::optional(typed);
}

QString NativeDialogs::askForText(QWidget *parent, const QString &title, const QString &label, const QString &present)
{
    QInputDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setLabelText(label);
    dialog.setTextValue(present);
    dialog.resize(dialog.fontMetrics().averageCharWidth() * 90, dialog.sizeHint().height());
    return dialog.exec() == QDialog::Accepted ? dialog.textValue().trimmed() : QString();
}

Dialogs::FaultScope NativeDialogs::askWhereToInject(QWidget *parent, const QString &harm)
{
    return chooseOfTwo<FaultScope>(parent, Tr::tr("Inject faults?"), harm, Tr::tr("Only on this machine"),
                                   Tr::tr("Inject on all servers"));
}

std::optional<int> NativeDialogs::pickRequest(QWidget *parent, const QStringList &labels)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Open"));
    dialog.resize(parent->size() * 2 / 3);
    auto *filter = new QLineEdit;
    filter->setPlaceholderText(Tr::tr("Type a part of its name"));
    auto *list = new QListWidget;
    list->setAccessibleName(dialog.windowTitle());
    list->setUniformItemSizes(true);
    list->addItems(labels);
    list->setCurrentRow(0);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    auto *nothing = new Label(Tr::tr("Nothing has all of these words in its name."), Tone::Neutral);
    auto *layout = new QVBoxLayout(&dialog);
    for (QWidget *widget : QWidgetList{filter, nothing, list, buttons})
        layout->addWidget(widget);
    nothing->hide();

    QObject::connect(filter, &QLineEdit::textChanged, list, [=](const QString &text) {
        list->setCurrentRow(-1);
        for (int row = 0; row < list->count(); ++row) {
            const auto isInLabel = [&](const QString &word) {
                return list->item(row)->text().contains(word, Qt::CaseInsensitive);
            };
            list->setRowHidden(row, !std::ranges::all_of(text.split(' '), isInLabel));
            if (list->currentRow() < 0 && !list->isRowHidden(row))
                list->setCurrentRow(row);
        }
        nothing->setVisible(list->currentRow() < 0);
        buttons->button(QDialogButtonBox::Open)->setEnabled(list->currentRow() >= 0);
    });
    for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Down}) {
        new QShortcut(
            key, filter, list,
            [list, key] {
                QKeyEvent press(QEvent::KeyPress, key, {});
                QCoreApplication::sendEvent(list, &press);
            },
            Qt::WidgetShortcut);
    }
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted && list->currentRow() >= 0 ? std::optional(list->currentRow())
                                                                         : std::nullopt;
}

Dialogs::Unsaved NativeDialogs::askAboutUnsaved(QWidget *parent, const QString &loss)
{
    const auto answer =
        QMessageBox::question(parent, Tr::tr("Unsaved changes"), loss,
                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Save      ? Unsaved::Save
           : answer == QMessageBox::Discard ? Unsaved::Discard
                                            : Unsaved::Cancel;
}

} // namespace stallscope
