#pragma once

#include <QTableWidget>

namespace stallscope {

/// Rows of plain text to read and to pick from. Ctrl+C copies the selected ones.
class TextTable : public QTableWidget {
public:
    TextTable(const QString &id, const QString &title);

    void setRows(const QStringList &columns, const std::vector<QStringList> &rows);
    /// In order.
    std::vector<int> chosenRows() const;
    /// For sentences, which then make their rows taller.
    void wrapCells();
    /// For many rows, which then all have room for two lines.
    void useTwoLines();

protected:
    void keyPressEvent(QKeyEvent *event) override;
};

} // namespace stallscope
