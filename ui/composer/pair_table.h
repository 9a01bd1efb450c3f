#pragma once

#include <QTableWidget>

namespace stallscope {

/// Names and values, with an empty row at the end to type the next pair in. Delete removes a row.
class PairTable : public QTableWidget {
    Q_OBJECT

public:
    using Pairs = QList<std::pair<QString, QString>>;

    PairTable();

    Pairs pairs() const;
    void setPairs(const Pairs &pairs);

signals:
    /// By the user, at every keystroke.
    void edited();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    QString textAt(int row, int column) const;
    void keepEmptyRow();
    void removeCurrent();
};

} // namespace stallscope
