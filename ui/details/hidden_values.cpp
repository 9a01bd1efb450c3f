#include "ui/details/hidden_values.h"

#include "core/http/credentials.h"
#include "core/import/import.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QMenu>

namespace stallscope {

namespace {

void addHiddenPaths(const QJsonValue &value, const QString &path, QStringList &paths)
{
    static const QRegularExpression plain(R"(\A[\w-]+\z)");
    if (value.toString().contains(redactedMark()))
        paths << path;
    const QJsonObject object = value.toObject();
    for (auto member = object.begin(); member != object.end() && paths.size() < 20; ++member)
        addHiddenPaths(member.value(),
                       path + (member.key().contains(plain) ? '.' + member.key() : "[\"" + member.key() + "\"]"),
                       paths);
    const QJsonArray list = value.toArray();
    for (qsizetype i = 0; i < list.size() && paths.size() < 20; ++i)
        addHiddenPaths(list[i], path + QString("[%1]").arg(i), paths);
}

} // namespace

HiddenValues::HiddenValues()
    : m_names((new Label({}, Tone::Neutral))->elided()), m_show(new QPushButton(tr("Show"))),
      m_use(new QPushButton(tr("Use as a variable")))
{
    m_names->setObjectName("hiddenValues");
    m_show->setObjectName("hiddenValues.show");
    m_show->setCheckable(true);
    m_show->setToolTip(tr("Shows the value on screen only. It is still never written to a file."));
    m_use->setObjectName("hiddenValues.use");
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 4, 8, 2);
    layout->addWidget(m_show);
    layout->addWidget(m_use);
    layout->addWidget(m_names, 1);
    hide();

    connect(m_show, &QPushButton::clicked, this, &HiddenValues::revealedChanged);
    connect(m_use, &QPushButton::clicked, this, [this] {
        if (m_fields.size() == 1)
            return capture(m_fields.first());
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const QString &field : m_fields)
            menu->addAction(withoutMnemonics(field), this, [this, field] { capture(field); });
        menu->popup(m_use->mapToGlobal(m_use->rect().bottomLeft()));
    });
}

void HiddenValues::capture(const QString &field)
{
    static const QRegularExpression lastName(R"(([A-Za-z][\w-]*)[^A-Za-z]*\z)");
    emit captureAsked(variableNameFor(lastName.match(field).captured(1)), field);
}

void HiddenValues::showFor(const Message *record, const ResponseParts *raw)
{
    setVisible(record && raw);
    const QByteArray identity = record && raw ? headerLines(raw->headers) + raw->body : QByteArray();
    if (std::exchange(m_shownFor, identity) == identity)
        return;
    m_show->setChecked(false);
    m_fields.clear();
    if (identity.isEmpty())
        return;
    addHiddenPaths(parseJsonValue(record->body), "json", m_fields);
    // Cookies carry over by themselves.
    for (const Header &header : headersOf(*record)) {
        if (header.value.contains(redactedMark().toUtf8()) && !header.is("set-cookie"))
            m_fields << "header." + header.name;
    }
    m_use->setVisible(!m_fields.isEmpty());
    m_names->setText(m_fields.isEmpty() ? tr("A credential is hidden.") : tr("Hidden: %1").arg(m_fields.join(", ")));
}

} // namespace stallscope
