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
