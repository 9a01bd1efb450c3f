#pragma once

#include "ui/model/draft.h"

#include <QTableWidget>

namespace stallscope {

/// Names and values, as tall as its rows, with an empty one at the end to type the next pair in. Delete removes a row.
class PairTable : public QTableWidget {
    Q_OBJECT

public:
    struct Row {
        QString name;
        QString value;
        bool isOn = true;
        QString source; ///< The text that it was read from, until its name or value is edited.

        /// From a line of a setting, which may be switched off.
        static Row of(const QString &line, QChar separator);
        QString line(const QString &separator) const;
    };
    enum class Switches { No, Yes };

    PairTable(const Draft &draft, const QString &id, const QString &title, Switches switches);

    QList<Row> rows() const;
    void setRows(const QList<Row> &rows);
    QList<std::pair<QString, QString>> pairs() const;
    void setPairs(const QMap<QString, QString> &pairs);

signals:
    /// By the user, at every keystroke.
    void edited();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    QString textAt(int row, int column) const;
    void tidy();
    void removeCurrent();

    Switches m_switches;
};

} // namespace stallscope
