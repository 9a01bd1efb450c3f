#include "ui/tabs/welcome_page.h"

#include "core/scenario/examples.h"
#include "ui/common/captioned_list.h"

#include <QLineEdit>

namespace stallscope {

WelcomePage::WelcomePage()
    : m_examples(new CaptionedList("examples", tr("Examples"))), m_hint((new Label({}, Tone::Neutral))->wrapped())
{
    setObjectName("welcome");
    auto *paste = new QPushButton(tr("Paste a curl command"));
    paste->setObjectName("pasteCurl");
    m_paste = paste;
    m_hint->setObjectName("welcome.hint");
    auto *search = new QLineEdit;
    name(search, "exampleSearch", tr("Search the examples"));
    search->setPlaceholderText(search->accessibleName());
    search->setClearButtonEnabled(true);

    auto *heading = new QHBoxLayout;
    heading->addWidget((new Label(tr("Or try an example. It runs at once, offline.")))->emphasised()->wrapped(), 2);
    heading->addWidget(search, 1);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(28, 22, 28, 0);
    column->setSpacing(8);
    column->addWidget((new Label(tr("See where a call hangs, and what was really sent")))->emphasised(1.5)->wrapped());
    column->addWidget(m_hint);
    column->addWidget(paste, 0, Qt::AlignLeft);
    column->addSpacing(12);
    column->addLayout(heading);
    column->addWidget(m_examples, 1);

    connect(paste, &QPushButton::clicked, this, &WelcomePage::pasteAsked);
    connect(m_examples, &CaptionedList::chosen, this, &WelcomePage::exampleChosen);
    connect(search, &QLineEdit::textChanged, m_examples, &CaptionedList::filter);
}

void WelcomePage::setHasRequest(bool has)
{
    m_hint->setText(
        has ? tr("Press Run to send the request, or Diagnose to find out why it hangs. Nothing is sent until you do.")
            : tr("Type a URL above and press Run; nothing is sent until you do. Or drop a folder, "
                 "an .http or HAR file, or a Postman collection here."));
    m_paste->setVisible(!has);
}

void WelcomePage::showEvent(QShowEvent *)
{
    for (const QString &id : m_examples->count() == 0 ? exampleNames() : QStringList()) {
        const Scenario example = *loadExample(id);
        m_examples->add(id, example.name, example.notes);
    }
}

} // namespace stallscope
