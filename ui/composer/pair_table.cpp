#include "ui/composer/pair_table.h"

#include <QAction>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStyledItemDelegate>

namespace stallscope {
namespace {

/// Commits as the user types, so that Run never sends a cell's old text.
class EagerDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        auto *edit = new QLineEdit(parent);
        edit->setFrame(false);
        auto *self = const_cast<EagerDelegate *>(this);
        connect(edit, &QLineEdit::textEdited, self, [self, edit] { emit self->commitData(edit); });
        return edit;
    }

    void setEditorData(QWidget *editor, const QModelIndex &index) const override
    {
        if (auto *edit = static_cast<QLineEdit *>(editor); edit->text() != index.data().toString())
            edit->setText(index.data().toString());
    }
};

} // namespace

PairTable::PairTable() : QTableWidget(1, 2)
{
    setHorizontalHeaderLabels({tr("Name"), tr("Value")});
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->resizeSection(0, fontMetrics().averageCharWidth() * 32);
    verticalHeader()->hide();
    setItemDelegate(new EagerDelegate(this));
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    setSelectionMode(SingleSelection);
    setWordWrap(false);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(addAction(tr("Remove the row")), &QAction::triggered, this, &PairTable::removeCurrent);
    connect(this, &QTableWidget::clicked, this, qOverload<const QModelIndex &>(&QTableWidget::edit));
    connect(this, &QTableWidget::itemChanged, this, [this] {
        keepEmptyRow();
        emit edited();
    });
}

QString PairTable::textAt(int row, int column) const
{
    return item(row, column) ? item(row, column)->text() : QString();
}

PairTable::Pairs PairTable::pairs() const
{
    Pairs pairs;
    for (int row = 0; row < rowCount(); ++row) {
        if (!(textAt(row, 0) + textAt(row, 1)).isEmpty())
            pairs.append({textAt(row, 0).trimmed(), textAt(row, 1)});
    }
    return pairs;
}

void PairTable::setPairs(const Pairs &pairs)
{
    const QSignalBlocker quiet(this);
    setRowCount(0);
    setRowCount(static_cast<int>(pairs.size()) + 1);
    for (int row = 0; const auto &[name, value] : pairs) {
        setItem(row, 0, new QTableWidgetItem(name));
        setItem(row++, 1, new QTableWidgetItem(value));
    }
}

void PairTable::keepEmptyRow()
{
    if (rowCount() == 0 || !(textAt(rowCount() - 1, 0) + textAt(rowCount() - 1, 1)).isEmpty())
        insertRow(rowCount());
}

void PairTable::removeCurrent()
{
    removeRow(currentRow());
    keepEmptyRow();
    emit edited();
}

void PairTable::keyPressEvent(QKeyEvent *event)
{
    event->key() == Qt::Key_Delete &&state() != EditingState ? removeCurrent() : QTableWidget::keyPressEvent(event);
}

bool PairTable::focusNextPrevChild(bool next)
{
    // Tab walks the cells, and leaves at either end instead of going round.
    const bool atEnd = next ? currentRow() == rowCount() - 1 : currentRow() <= 0 && currentColumn() <= 0;
    setTabKeyNavigation(!atEnd);
    const bool moved = QTableWidget::focusNextPrevChild(next);
    setTabKeyNavigation(true);
    return moved;
}

} // namespace stallscope
