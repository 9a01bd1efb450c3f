#include "ui/window/dialogs.h"

#include "core/base/tr.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace stallscope {

QString NativeDialogs::fileToOpen(QWidget *parent, const QString &folder)
{
    return QFileDialog::getOpenFileName(parent, Tr::tr("Open"), folder,
                                        Tr::tr("Scenarios and runs (*.toml *.json);;All files (*)"));
}

QString NativeDialogs::fileToSave(QWidget *parent, const QString &suggestion, const QString &filter)
{
    QFileDialog dialog(parent, Tr::tr("Save"), suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

bool NativeDialogs::confirmRun(QWidget *parent, const QString &warning)
{
    QMessageBox box(QMessageBox::Warning, Tr::tr("Run against another machine?"), warning, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    const QPushButton *run = box.addButton(Tr::tr("Run"), QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == run;
}

Dialogs::Unsaved NativeDialogs::askAboutUnsaved(QWidget *parent)
{
    const auto answer =
        QMessageBox::question(parent, Tr::tr("Unsaved changes"), Tr::tr("The scenario has changes that are not saved."),
                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Save      ? Unsaved::Save
           : answer == QMessageBox::Discard ? Unsaved::Discard
                                            : Unsaved::Cancel;
}

} // namespace stallscope
