#include "ui/settings/section.h"

namespace stallscope {

Section::Section(const QString &id, const QString &title, bool isOpen)
    : m_header(new SectionHeader(title)), m_more(makeQuietButton("more." + id, {}))
{
    m_header->setObjectName("section." + id);
    m_header->setChecked(isOpen);
    m_more->setCheckable(true);
    auto *body = new QWidget;
    m_rows = makeColumn(body, {m_more});
    m_rows->setContentsMargins(14, 0, 10, 6);
    m_rows->setSpacing(2);
    makeColumn(this, {m_header, body})->setStretchFactor(body, 1);
    for (const QAbstractButton *button : std::initializer_list<QAbstractButton *>{m_header, m_more})
        connect(button, &QAbstractButton::toggled, this, &Section::arrange);
}

void Section::add(QWidget *row)
{
    m_rows->insertWidget(static_cast<int>(m_usual.size()), row);
    m_usual << row;
}

void Section::addToRest(SettingRow *row)
{
    m_rows->addWidget(row);
    m_rest << row;
}

bool Section::matches(const QWidget *row) const
{
    const auto *own = qobject_cast<const SettingRow *>(row);
    const QString text =
        m_header->text() +
        (own ? ' ' + own->shown().label + ' ' + own->shown().key + ' ' + own->shown().help : QString());
    return std::ranges::all_of(m_words, [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
}

void Section::arrange()
{
    const bool searches = !m_words.isEmpty();
    m_rows->parentWidget()->setVisible(searches || m_header->isChecked());
    for (QWidget *row : m_usual + m_rest)
        row->setVisible(searches ? matches(row) : m_more->isChecked() || m_usual.contains(row) || m_usual.isEmpty());
    m_more->setText((m_more->isChecked() ? "▾ " : "▸ ") + tr("%1 more").arg(m_rest.size()));
    m_more->setVisible(!searches && !m_rest.isEmpty() && !m_usual.isEmpty());
}

bool Section::search(const QStringList &words)
{
    m_words = words;
    arrange();
    return std::ranges::any_of(m_usual + m_rest, [this](const QWidget *row) { return matches(row); });
}

void Section::reveal(const QWidget *editor)
{
    m_header->setChecked(true);
    if (std::ranges::any_of(m_rest, [editor](const QWidget *row) { return row->isAncestorOf(editor); }))
        m_more->setChecked(true);
}

} // namespace stallscope
