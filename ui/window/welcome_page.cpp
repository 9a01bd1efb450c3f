#include "ui/window/welcome_page.h"

#include "core/scenario/examples.h"

#include <QGridLayout>
#include <QPushButton>

namespace stallscope {

WelcomePage::WelcomePage()
{
    setObjectName("welcome");
    auto *examples = new QGridLayout;
    examples->setSpacing(12);
    examples->setColumnStretch(1, 1);
    for (int row = 0; const QString &id : exampleNames().mid(0, 4)) {
        const Scenario example = *loadExample(id);
        auto *button = new QPushButton(withoutMnemonics(example.name));
        button->setObjectName("example." + id);
        button->setMinimumSize(fontMetrics().averageCharWidth() * 24, fontMetrics().height() * 2);
        connect(button, &QPushButton::clicked, this, [this, id] { emit exampleChosen(id); });
        examples->addWidget(button, row, 0);
        examples->addWidget((new Label(example.notes.section(". ", 0, 0) + '.', Tone::Neutral))->wrapped(), row++, 1);
    }
    auto *column = new QVBoxLayout;
    column->setSpacing(10);
    column->addStretch(2);
    column->addWidget((new Label(tr("See where a call hangs, and what was really sent")))->emphasised(1.7)->wrapped());
    column->addWidget((new Label(tr("Type a URL above and press Run. Nothing is sent until you do.")))->wrapped());
    auto *paste = new QPushButton(tr("Paste a curl command"));
    paste->setObjectName("pasteCurl");
    paste->setMinimumSize(fontMetrics().averageCharWidth() * 24, fontMetrics().height() * 2);
    connect(paste, &QPushButton::clicked, this, &WelcomePage::pasteAsked);
    auto *bring = new QHBoxLayout;
    bring->setSpacing(12);
    bring->addWidget(paste);
    bring->addWidget(
        (new Label(tr("From your browser or the API's docs. Or drop an .http or HAR file here."), Tone::Neutral))
            ->wrapped(),
        1);
    column->addLayout(bring);
    column->addSpacing(18);
    column->addWidget((new Label(tr("Or try an example. It runs at once, offline.")))->emphasised()->wrapped());
    column->addLayout(examples);
    column->addStretch(3);
    auto *layout = new QHBoxLayout(this);
    layout->addStretch(1);
    layout->addLayout(column, 5);
    layout->addStretch(1);
}

} // namespace stallscope
