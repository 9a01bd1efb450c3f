#pragma once

#include "core/diagnosis/wording.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSplitter>
#include <QTabBar>
#include <QToolButton>

namespace stallscope {

/// A flat panel. With a tone it is tinted, and has a line beneath it.
class Card : public QWidget {
public:
    using QWidget::QWidget;
    void setTone(Tone tone);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone = Tone::Neutral;
};

/// A label that never takes its text for markup, and follows the theme if it has a tone.
class Label : public QLabel {
public:
    explicit Label(const QString &text = {}, std::optional<Tone> tone = std::nullopt);

    Label *emphasised(double scale = 1.0);
    /// Wraps, can be selected, and does not widen the window for a long word.
    Label *wrapped();
    /// Ends in "…" when there is too little room.
    Label *elided();
    /// Hides the label while the text is empty.
    void showText(const QString &text);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void applyTone();

    std::optional<Tone> m_tone;
    bool m_elides = false;
};

/// Tabs as words, with a line in the accent colour under the current one.
class FlatTabs : public QTabBar {
public:
    FlatTabs(const QString &id, const QString &title);

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override;
    void paintEvent(QPaintEvent *event) override;
};

/// A line of one pixel, between the rows of a column or the columns of a row.
QWidget *makeDivider(Qt::Orientation orientation = Qt::Horizontal);
QSplitter *makeSplitter(Qt::Orientation orientation, const QString &id, QWidget *first, QWidget *second,
                        const QList<int> &sizes);
/// Filled with the accent colour, for the one action that a page leads to.
QPushButton *makeAccentButton(const QString &id, const QString &text);
/// Only its text shows until the pointer is on it.
QToolButton *makeQuietButton(const QString &id, const QString &text);
/// With no margins, and no room between its widgets.
QVBoxLayout *makeColumn(QWidget *parent, const QWidgetList &widgets = {});
QPlainTextEdit *makeTextView(const QString &id, const QString &title);

/// The accent button that starts something, and then stops it.
class StartButton : public QPushButton {
public:
    explicit StartButton(QString text);
    void setRunning(bool running);
    bool isRunning() const { return m_running; }

private:
    QString m_text;
    bool m_running = false;
};

/// A tooltip that shows `text` as it is.
QString plainTooltip(const QString &text);
/// Keeps a "&" in a button's or menu's text from becoming a shortcut.
QString withoutMnemonics(QString text);
/// Keeps a choice from changing when it passes under the pointer of a scrolling page.
void ignoreWheel(QWidget *widget);
/// Sets the name that tests find a widget by, and the one that screen readers speak.
void name(QWidget *widget, const QString &objectName, const QString &accessibleName);

} // namespace stallscope
