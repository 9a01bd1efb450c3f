#pragma once

#include "ui/model/draft.h"

#include <QLineEdit>

class QCompleter;

namespace stallscope {

/// Calls `visit` with the start and the length of each `{{name}}`, and whether the draft knows it.
void forEachVariable(const QString &text, const Draft &draft, const std::function<void(int, int, bool)> &visit);
QColor variableTint(bool known, const QPalette &palette);
/// Tints the variables of one line of text that starts at `left`. One that is not known is also underlined.
void paintVariables(QPainter &painter, const QString &text, const Draft &draft, int left, const QRect &room,
                    const QWidget &widget);
/// A tooltip that says what each variable in the text stands for.
QString variablesTooltip(const QString &text, const Draft &draft);

/// Completes a name after `{{`, and explains variables under the pointer, in a QLineEdit or a QPlainTextEdit.
class VariableHelp : public QObject {
public:
    VariableHelp(QWidget *editor, const Draft &draft);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void offer();
    void insert(const QString &name);

    QWidget *m_editor;
    const Draft &m_draft;
    QCompleter *m_completer = nullptr;
};

/// A line that may hold variables.
class VariableEdit : public QLineEdit {
public:
    explicit VariableEdit(const Draft &draft, QWidget *parent = nullptr);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const Draft &m_draft;
};

} // namespace stallscope
