#include "ui/common/text_table.h"

#include "ui/common/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>

namespace stallscope {

TextTable::TextTable(const QString &id, const QString &title)
{
    name(this, id, title);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setTabKeyNavigation(false);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setFrameShape(NoFrame);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
}

void TextTable::setRows(const QStringList &columns, const std::vector<QStringList> &rows)
{
    clear();
    setColumnCount(static_cast<int>(columns.size()));
    setHorizontalHeaderLabels(columns);
    setRowCount(static_cast<int>(rows.size()));
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column) {
            const QString text = rows[row].value(column).left(500);
            auto *cell = new QTableWidgetItem(text.simplified());
            if (text.size() > 20)
                cell->setToolTip(plainTooltip(text));
            setItem(row, column, cell);
        }
    }
    for (int column = 0; column < columnCount() - (wordWrap() ? 1 : 0); ++column) {
        resizeColumnToContents(column);
        setColumnWidth(column, std::min(columnWidth(column) + 12, fontMetrics().averageCharWidth() *
                                                                      (columnCount() > 4 || wordWrap() ? 32 : 52)));
    }
}

void TextTable::wrapCells()
{
    setWordWrap(true);
    verticalHeader()->setMinimumSectionSize(fontMetrics().height() + 10);
    setVerticalScrollMode(ScrollPerPixel);

    verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, &QTableView::resizeRowsToContents,
            Qt::QueuedConnection);
}

void TextTable::useTwoLines()
{
    setWordWrap(true);
    verticalHeader()->setDefaultSectionSize(2 * fontMetrics().lineSpacing() + 8);
}

std::vector<int> TextTable::chosenRows() const
{
    std::vector<int> rows;
    for (const QModelIndex &index : selectionModel()->selectedRows())
        rows.push_back(index.row());
    std::ranges::sort(rows);
    return rows;
}

void TextTable::keyPressEvent(QKeyEvent *event)
{
    if (!event->matches(QKeySequence::Copy))
        return QTableWidget::keyPressEvent(event);
    QString text;
    for (const int row : chosenRows()) {
        for (int column = 0; column < columnCount(); ++column)
            text += item(row, column)->text() + (column + 1 == columnCount() ? '\n' : '\t');
    }
    QApplication::clipboard()->setText(text);
}

} // namespace stallscope
