#include "ui/composer/pair_table.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/composer/variable_help.h"

#include <QAction>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace stallscope {
namespace {

/// Commits as the user types, so that Run never sends a cell's old text.
class EagerDelegate : public QStyledItemDelegate {
public:
    EagerDelegate(const Draft &draft, QObject *parent) : QStyledItemDelegate(parent), m_draft(draft) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyleOptionViewItem own = option;
        initStyleOption(&own, index);
        own.state.setFlag(QStyle::State_Selected, false);
        const bool isBlank = index.row() + 1 == index.model()->rowCount();
        if (isBlank || index.siblingAtColumn(0).data(Qt::CheckStateRole) == Qt::Unchecked)
            own.palette.setColor(QPalette::Text, dimColour(own.palette));
        own.text = isBlank && index.column() == 0 ? PairTable::tr("Add…") : own.text;
        if (option.state.testFlag(QStyle::State_HasFocus))
            painter->fillRect(option.rect, blend(own.palette.color(QPalette::Base), accentColour(), 0.12));
        const QStyle *style = option.widget->style();
        style->drawControl(QStyle::CE_ItemViewItem, &own, painter, option.widget);
        const QRect words = style->subElementRect(QStyle::SE_ItemViewItemText, &own, option.widget);
        paintVariables(*painter, own.text, m_draft, words.left() + style->pixelMetric(QStyle::PM_FocusFrameHMargin) + 1,
                       words, *option.widget);
        if (!isBlank)
            painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), lineColour(own.palette));
    }

    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &,
                   const QModelIndex &index) override
    {
        QToolTip::showText(event->globalPos(), variablesTooltip(index.data().toString(), m_draft), view);
        return true;
    }

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        auto *edit = new VariableEdit(m_draft, parent);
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

private:
    const Draft &m_draft;
};

} // namespace

PairTable::Row PairTable::Row::of(const QString &line, QChar separator)
{
    const bool isOff = line.startsWith(switchedOff);
    return {line.section(separator, 0, 0).mid(isOff ? switchedOff.size() : 0), line.section(separator, 1), !isOff};
}

QString PairTable::Row::line(const QString &separator) const
{
    return (isOn ? QString() : switchedOff) + name + separator + value;
}

PairTable::PairTable(const Draft &draft, const QString &id, const QString &title, Switches switches)
    : QTableWidget(0, 2), m_switches(switches)
{
    name(this, id, title);
    setHorizontalHeaderLabels({tr("Name"), tr("Value")});
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->hide();
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new EagerDelegate(draft, this));
    tidy();
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setSelectionMode(NoSelection);
    setWordWrap(false);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(addAction(tr("Remove the row")), &QAction::triggered, this, &PairTable::removeCurrent);
    connect(this, &QTableWidget::clicked, this, [this](const QModelIndex &index) {
        const bool onSwitch = index.data(Qt::CheckStateRole).isValid() &&
                              viewport()->mapFromGlobal(QCursor::pos()).x() < 2 * fontMetrics().height() &&
                              viewport()->underMouse();
        if (!onSwitch)
            edit(index);
    });
    connect(&draft, &Draft::changed, viewport(), qOverload<>(&QWidget::update));
    connect(this, &QTableWidget::itemChanged, this, [this] {
        tidy();
        emit edited();
    });
}

QString PairTable::textAt(int row, int column) const
{
    return item(row, column) ? item(row, column)->text() : QString();
}

QList<PairTable::Row> PairTable::rows() const
{
    QList<Row> rows;
    for (int row = 0; row < rowCount(); ++row) {
        if ((textAt(row, 0) + textAt(row, 1)).isEmpty())
            continue;
        const QModelIndex first = model()->index(row, 0);
        const auto given = first.data(Qt::UserRole).value<Row>();
        rows.append({textAt(row, 0).trimmed(), textAt(row, 1), first.data(Qt::CheckStateRole) != Qt::Unchecked,
                     given.name == textAt(row, 0) && given.value == textAt(row, 1) ? given.source : QString()});
    }
    return rows;
}

void PairTable::setRows(const QList<Row> &rows)
{
    const QSignalBlocker quiet(this);
    setRowCount(0);
    setRowCount(static_cast<int>(rows.size()));
    for (int row = 0; const Row &given : rows) {
        setItem(row, 0, new QTableWidgetItem(given.name));
        item(row, 0)->setData(Qt::UserRole, QVariant::fromValue(given));
        if (!given.isOn)
            item(row, 0)->setCheckState(Qt::Unchecked);
        setItem(row++, 1, new QTableWidgetItem(given.value));
    }
    tidy();
}

QList<std::pair<QString, QString>> PairTable::pairs() const
{
    QList<std::pair<QString, QString>> pairs;
    for (const Row &row : rows())
        pairs.append({row.name, row.value});
    return pairs;
}

void PairTable::setPairs(const QMap<QString, QString> &pairs)
{
    QList<Row> rows;
    for (const auto &[name, value] : pairs.asKeyValueRange())
        rows.append({name, value});
    setRows(rows);
}

void PairTable::tidy()
{
    const QSignalBlocker quiet(this);
    if (rowCount() == 0 || !(textAt(rowCount() - 1, 0) + textAt(rowCount() - 1, 1)).isEmpty())
        insertRow(rowCount());
    for (int row = 0; m_switches == Switches::Yes && row + 1 < rowCount(); ++row) {
        if (item(row, 0) && !item(row, 0)->data(Qt::CheckStateRole).isValid())
            item(row, 0)->setCheckState(Qt::Checked);
    }
    setFixedHeight(std::min(rowCount(), 14) * verticalHeader()->defaultSectionSize());
}

void PairTable::resizeEvent(QResizeEvent *event)
{
    setColumnWidth(0, width() * 2 / 5);
    QTableWidget::resizeEvent(event);
}

void PairTable::removeCurrent()
{
    removeRow(currentRow());
    tidy();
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
