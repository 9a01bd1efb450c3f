#include "ui/faults/fault_pages.h"

#include "ui/faults/script_editor.h"
#include "ui/settings/setting_row.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>

namespace stallscope {
namespace {

QWidget *labSettings(Draft &draft)
{
    auto *content = new QWidget;
    auto *rows = new QVBoxLayout(content);
    rows->setContentsMargins(0, 0, 4, 0);
    rows->setSpacing(2);
    for (const Setting &setting : allSettings()) {
        if (setting.section() == "lab" && setting.kind != SettingKind::Lines)
            rows->addWidget(new SettingRow(draft, setting));
    }
    rows->addStretch();
    auto *scroll = new QScrollArea;
    scroll->setWidget(content);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    scroll->setFixedWidth(content->fontMetrics().averageCharWidth() * 46);
    return scroll;
}

} // namespace

LabPage::LabPage(Draft &draft)
{
    auto *use = new QPushButton(tr("Send the request to the lab"));
    use->setObjectName("useLab");
    use->setToolTip(tr("Puts {{lab}} in place of the URL's host"));
    auto *watch = new QPushButton(tr("Watch another client"));
    watch->setObjectName("watch");
    watch->setToolTip(tr("Starts the lab by itself, and draws what any program does to it"));
    auto *top = new QHBoxLayout;
    top->addWidget((new Label(tr("The lab: a server that misbehaves on demand")))->emphasised()->elided(), 1);
    top->addWidget(use);
    top->addWidget(watch);
    auto *columns = new QHBoxLayout;
    columns->setSpacing(14);
    columns->addWidget(new ScriptEditor(draft, setting("lab.script"), labCatalogue()), 1);
    columns->addWidget(labSettings(draft));
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addLayout(columns, 1);

    connect(watch, &QPushButton::clicked, this, &LabPage::watchAsked);
    connect(&draft, &Draft::changed, use,
            [&draft, use] { use->setEnabled(!draft.scenario().request.url.contains("{{lab}}")); });
    connect(use, &QPushButton::clicked, this, [&draft] {
        static const QRegularExpression host(R"(^\s*(\w+://)?[^/?]*)");
        std::ignore =
            draft.applyCure({{}, {"request.url={{lab}}" + QString(draft.scenario().request.url).remove(host)}});
    });
}

InjectPage::InjectPage(Draft &draft)
{
    auto *layout = new QVBoxLayout(this);
    layout->addWidget((new Label(tr("Faults against a real server")))->emphasised()->elided());
    layout->addWidget(new ScriptEditor(draft, setting("inject.script"), faultCatalogue()), 1);
}

} // namespace stallscope
