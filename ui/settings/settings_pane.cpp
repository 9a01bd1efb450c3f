#include "ui/settings/settings_pane.h"

#include "ui/results/finding_list.h"
#include "ui/settings/section_header.h"
#include "ui/settings/section_summaries.h"
#include "ui/settings/setting_row.h"
#include "ui/settings/worst_case_preview.h"

#include <QApplication>
#include <QBoxLayout>
#include <QScrollArea>

namespace stallscope {
namespace {

bool belongsToComposer(const Setting &setting)
{
    return QStringList{"request.method", "request.url", "request.headers", "request.body", "request.body_file"}
        .contains(setting.key);
}

} // namespace

SettingsPane::SettingsPane(Draft &draft)
    : m_draft(draft), m_scroll(new QScrollArea), m_help(new Label({}, Tone::Neutral))
{
    auto *content = new QWidget;
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (const SectionLook &look : sectionLooks())
        addSection(*column, look);
    column->addStretch();
    auto *advice = new FindingList(true);
    advice->setContentsMargins(10, 8, 8, 8);
    connect(&draft, &Draft::changed, advice, [&draft, advice] {
        const Findings findings = findingsOf(draft.scenario());
        advice->setFindings(findings);
        advice->setVisible(!findings.empty());
    });
    connect(advice, &FindingList::cureChosen, this,
            [&draft](const Cure &cure) { std::ignore = draft.applyCure(cure); });

    m_scroll->setWidget(content);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    setMinimumWidth(fontMetrics().averageCharWidth() * 42);
    m_help->setObjectName("settingHelp");
    m_help->setContentsMargins(10, 6, 10, 6);
    m_help->hide();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(1, 3, 1, 3);
    layout->setSpacing(0);
    layout->addWidget(m_scroll, 1);
    layout->addWidget(advice);
    layout->addWidget(m_help->wrapped());

    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *now) {
        const bool isSetting = now && isAncestorOf(now) && findSetting(now->objectName());
        m_help->showText(isSetting ? now->accessibleDescription() : QString());
    });
}

void SettingsPane::addSection(QVBoxLayout &column, const SectionLook &look)
{
    auto *header = new SectionHeader(look.title);
    header->setObjectName((look.opensPage ? "page." : "section.") + look.name);
    column.addWidget(header);
    connect(&m_draft, &Draft::changed, header,
            [this, header, summary = look.summary] { header->setSummary(summary(m_draft.scenario())); });
    if (look.opensPage) {
        m_pageButtons.insert(look.name, header);
        connect(header, &SectionHeader::clicked, this,
                [this, name = look.name](bool on) { openPage(on ? name : QString()); });
        return;
    }
    auto *body = new QWidget;
    auto *rows = new QVBoxLayout(body);
    rows->setContentsMargins(22, 5, 8, 7);
    rows->setSpacing(1);
    if (look.name == "retry")
        rows->addWidget(new WorstCasePreview(m_draft));
    for (const Setting &setting : allSettings()) {
        if (setting.section() == look.name && !belongsToComposer(setting))
            rows->addWidget(new SettingRow(m_draft, setting));
    }
    column.addWidget(body);
    body->hide();
    connect(header, &SectionHeader::toggled, body, &QWidget::setVisible);
    header->setChecked(look.name == "timeouts");
}

QString SettingsPane::page() const
{
    const auto open = std::ranges::find_if(m_pageButtons, &QAbstractButton::isChecked);
    return open == m_pageButtons.end() ? QString() : open.key();
}

void SettingsPane::openPage(const QString &section)
{
    for (const auto &[name, button] : m_pageButtons.asKeyValueRange())
        button->setChecked(name == section);
    emit pageChanged();
}

bool SettingsPane::reveal(const QString &key)
{
    auto *editor = key.isEmpty() ? nullptr : findChild<QWidget *>(key);
    if (!editor)
        return false;
    findChild<QAbstractButton *>("section." + key.section('.', 0, 0))->setChecked(true);
    editor->setFocus();
    // The section has no size until the layout has run.
    QMetaObject::invokeMethod(
        this, [this, editor] { m_scroll->ensureWidgetVisible(editor, 0, 80); }, Qt::QueuedConnection);
    return true;
}

} // namespace stallscope
