#include "ui/common/captioned_list.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace stallscope {

namespace {

constexpr int entryIdRole = Qt::UserRole;
constexpr int captionRole = Qt::AccessibleDescriptionRole;
constexpr int entryToneRole = Qt::UserRole + 1;
constexpr int entryNoteRole = Qt::UserRole + 2;
constexpr int entryMargin = 6;

int indentOf(const QStyleOptionViewItem &option, const QModelIndex &index)
{
    return index.data(entryToneRole).isValid() ? option.fontMetrics.height() + 4 : 0;
}

class CaptionDelegate : public QStyledItemDelegate {
public:
    explicit CaptionDelegate(QListWidget *list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QRect caption = option.fontMetrics.boundingRect(
            0, 0, m_list->viewport()->width() - 2 * entryMargin - indentOf(option, index), 0, Qt::TextWordWrap,
            index.data(captionRole).toString());
        return {100, (index.data().toString().isEmpty() ? 0 : option.fontMetrics.height()) + caption.height() +
                         2 * entryMargin + 3};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        painter->save();
        if (option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus) &&
            option.state.testFlag(QStyle::State_Enabled))
            painter->fillRect(option.rect, blend(option.palette.color(QPalette::Base), accentColour(), 0.12));
        painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), lineColour(option.palette));
        QRect room = option.rect.adjusted(entryMargin, entryMargin, -entryMargin, -entryMargin - 1);
        if (const QVariant tone = index.data(entryToneRole); tone.isValid()) {
            painter->setPen(toneColour(static_cast<Tone>(tone.toInt()), option.palette));
            painter->drawText(room, Qt::AlignTop, Badge{{}, static_cast<Tone>(tone.toInt())}.marked());
            room.setLeft(room.left() + indentOf(option, index));
        }
        painter->setPen(dimColour(m_list->palette()));
        painter->drawText(room, Qt::AlignBottom | Qt::TextWordWrap, index.data(captionRole).toString());
        const QString note = index.data(entryNoteRole).toString();
        painter->drawText(room, Qt::AlignTop | Qt::AlignRight, note);
        room.setRight(room.right() - option.fontMetrics.horizontalAdvance(note + ' '));
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(room, Qt::AlignTop,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, room.width()));
        painter->restore();
    }

private:
    const QListWidget *m_list;
};

} // namespace

CaptionedList::CaptionedList(const QString &id, const QString &title)
{
    name(this, id, title);
    setFrameShape(NoFrame);
    setItemDelegate(new CaptionDelegate(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setResizeMode(Adjust);
    setWordWrap(true);
    setMouseTracking(true);
    setCursor(Qt::PointingHandCursor);
    connect(this, &QListWidget::itemClicked, this, [this](const QListWidgetItem *item) {
        if (item->flags().testFlag(Qt::ItemIsEnabled))
            emit chosen(item->data(entryIdRole).toString());
    });
}

void CaptionedList::add(const QString &id, const QString &title, const QString &caption, std::optional<Tone> tone,
                        const QString &note)
{
    auto *item = new QListWidgetItem(title, this);
    item->setData(entryIdRole, id);
    item->setData(entryToneRole, tone ? static_cast<int>(*tone) : QVariant());
    item->setData(entryNoteRole, note);
    item->setData(captionRole, caption.simplified());
    item->setFlags(id.isEmpty() ? Qt::NoItemFlags : item->flags());
}

void CaptionedList::filter(const QString &words)
{
    for (QListWidgetItem *item : findItems({}, Qt::MatchContains)) {
        const QString all =
            item->text() + ' ' + item->data(captionRole).toString() + ' ' + item->data(entryIdRole).toString();
        item->setHidden(!std::ranges::all_of(
            words.split(' '), [&](const QString &word) { return all.contains(word, Qt::CaseInsensitive); }));
    }
}

void CaptionedList::keyPressEvent(QKeyEvent *event)
{
    if (currentItem() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        return emit chosen(currentItem()->data(entryIdRole).toString());
    QListWidget::keyPressEvent(event);
}

} // namespace stallscope
