#include "ui/settings/editor_pane.h"

#include "ui/composer/body_editor.h"
#include "ui/composer/request_fields.h"
#include "ui/faults/script_editor.h"
#include "ui/results/finding_list.h"
#include "ui/settings/section_summaries.h"
#include "ui/settings/worst_case_preview.h"

#include <QApplication>
#include <QLineEdit>
#include <QScrollArea>

namespace stallscope {

namespace {

/// Those that have an editor of their own, or a row in another section than their key's.
bool hasOtherPlace(const Setting &setting)
{
    static const QRegularExpression placed(
        R"(\A(request\.(method|url|headers|body|body_file|form|unused_query|unused_fields)|auth\..*|(lab|inject)\.script|idempotency\.key)\z)");
    return setting.key.contains(placed);
}

} // namespace

EditorPane::EditorPane(Draft &draft, const OpenWorkspace &workspace)
    : m_draft(draft), m_tabs(new FlatTabs("editorTabs", tr("Editor"))), m_search(new QLineEdit),
      m_scroll(new QScrollArea)
{
    for (const QString &title : {tr("Request"), tr("Policy"), tr("Load"), tr("Faults"), tr("Checks")})
        m_tabs->addTab(title);
    name(m_search, "settingSearch", tr("Find a setting"));
    m_search->setPlaceholderText(m_search->accessibleName());
    m_search->setClearButtonEnabled(true);
    m_search->setFrame(false);
    m_search->setTextMargins(10, 3, 4, 3);

    auto *content = new Card;
    m_column = makeColumn(content);
    m_column->addSpacing(4);
    addRequestTab(workspace);
    addPolicyTab();
    addOtherTabs();
    m_column->addStretch(1);
    m_scroll->setWidget(content);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(fontMetrics().averageCharWidth() * 44);

    auto *advice = new FindingList(true);
    advice->setContentsMargins(10, 8, 8, 8);
    auto *help = (new Label({}, Tone::Neutral))->wrapped();
    help->setObjectName("settingHelp");
    help->setContentsMargins(10, 6, 10, 6);
    help->hide();
    makeColumn(this, {m_tabs, makeDivider(), m_scroll, advice, help, makeDivider(), m_search})
        ->setStretchFactor(m_scroll, 1);
    arrange();

    connect(m_tabs, &QTabBar::tabBarClicked, m_search, &QLineEdit::clear);
    connect(m_tabs, &QTabBar::currentChanged, this, &EditorPane::arrange);
    connect(m_search, &QLineEdit::textChanged, this, &EditorPane::arrange);
    connect(&draft, &Draft::changed, advice, [&draft, advice] {
        const Findings findings = findingsOf(draft.whole());
        advice->setFindings(findings);
        advice->setVisible(!findings.empty());
    });
    connect(advice, &FindingList::cureChosen, this,
            [&draft](const Cure &cure) { std::ignore = draft.applyCure(cure); });
    connect(qApp, &QApplication::focusChanged, help, [this, help](QWidget *, QWidget *now) {
        help->showText(now && isAncestorOf(now) && qobject_cast<SettingRow *>(now->parent())
                           ? now->accessibleDescription()
                           : QString());
    });
}

Section *EditorPane::addSection(Tab tab, const QString &id, const QString &title, bool isOpen, const QStringList &usual)
{
    auto *section = new Section(id, title, isOpen);
    for (const QString &key : usual)
        section->add(new SettingRow(m_draft, setting(key)));
    for (const Setting &setting : allSettings()) {
        if (setting.section() == id && !usual.contains(setting.key) && !hasOtherPlace(setting))
            section->addToRest(new SettingRow(m_draft, setting));
    }
    connect(&m_draft, &Draft::changed, section,
            [this, section, id] { section->setSummary(sectionSummary(id, m_draft.scenario())); });
    m_column->addWidget(section);
    m_sections.emplace_back(tab, section);
    return section;
}

void EditorPane::addRequestTab(const OpenWorkspace &workspace)
{
    addSection(Request, "query", tr("Query"), true)->add(makeQueryEditor(m_draft));
    addSection(Request, "headers", tr("Headers"), true)->add(makeHeadersEditor(m_draft));
    Section *auth = addSection(Request, "auth", tr("Auth"), true);
    auth->add(makeAuthEditor(m_draft));
    auth->add(makeNeedsEditor(m_draft, workspace));
    Section *body = addSection(Request, "body", tr("Body"), true);
    body->add(new BodyEditor(m_draft));
    // An open body takes the height that is free.
    const auto *header = body->findChild<QAbstractButton *>("section.body");
    const auto stretch = [this, body](bool isOpen) { m_column->setStretchFactor(body, isOpen ? 1000 : 0); };
    connect(header, &QAbstractButton::toggled, this, stretch);
    stretch(true);
    addSection(Request, "capture", tr("Capture"), false)
        ->add(makeNamedEditor(
            m_draft, "capture", tr("Capture"),
            tr("Saves values from the response for scenarios that list this one under \"Log in first\". "
               "For example, name one token and take it from json.access_token or header.Location.")));
    addSection(Request, "vars", tr("Variables"), false)
        ->add(makeNamedEditor(
            m_draft, "vars", tr("Variables"),
            tr("Variables of this scenario only. They override the environment's variables of the same name.")));
    addSection(Request, "request", tr("Redirects and more"), false);
    addSection(Request, "about", tr("Name and notes"), false, {"name", "notes"});
}

void EditorPane::addPolicyTab()
{
    addSection(Policy, "preset", tr("Client"), true, {"preset"});
    addSection(Policy, "timeouts", tr("Timeouts"), true,
               {"timeouts.connect", "timeouts.headers", "timeouts.body_idle", "timeouts.deadline"});
    addSection(Policy, "retry", tr("Retry"), true,
               {"retry.max_attempts", "retry.base", "retry.jitter", "idempotency.key"})
        ->add(new WorstCasePreview(m_draft));
    addSection(Policy, "pool", tr("Pool"), true, {"pool.max_idle_per_host", "pool.max_per_host", "pool.idle_timeout"});
    addSection(Policy, "breaker", tr("Breaker"), false);
    addSection(Policy, "idempotency", tr("Idempotency"), false);
    addSection(Policy, "tls", tr("TLS"), false);
    addSection(Policy, "network", tr("Network"), false);
}

void EditorPane::addOtherTabs()
{
    addSection(Load, "load", tr("Calls to make"), true,
               {"load.calls", "load.concurrency", "load.rate", "load.duration", "load.stop_after_failures"});
    addSection(Load, "fleet", tr("A simulated fleet"), false);
    addSection(Faults, "inject", tr("Against any server"), true)
        ->add(new ScriptEditor(m_draft, setting("inject.script"), faultCatalogue()));
    Section *lab = addSection(Faults, "lab", tr("In the lab"), true);
    lab->add(makeLabButtons());
    lab->add(new ScriptEditor(m_draft, setting("lab.script"), labCatalogue()));
    addSection(Checks, "checks", tr("Checks, one on each line"), true);
}

QWidget *EditorPane::makeLabButtons()
{
    auto *use = new QPushButton(tr("Send the request to the lab"));
    use->setObjectName("useLab");
    use->setToolTip(tr("Puts {{lab}} in place of the URL's host"));
    auto *watch = new QPushButton(tr("Serve the lab to another client"));
    watch->setObjectName("serveLab");
    watch->setToolTip(tr("Starts the lab by itself, and draws what any program does to it"));
    connect(watch, &QPushButton::clicked, this, &EditorPane::labWatchAsked);
    connect(&m_draft, &Draft::changed, use,
            [this, use] { use->setVisible(!m_draft.scenario().request.url.contains("{{lab}}")); });
    connect(use, &QPushButton::clicked, this, [this] {
        static const QRegularExpression host(R"(^\s*(\w+://)?[^/?]*)");
        std::ignore =
            m_draft.applyCure({{}, {"request.url={{lab}}" + QString(m_draft.scenario().request.url).remove(host)}});
    });
    auto *box = new QWidget;
    makeColumn(box, {use, watch})->setSpacing(3);
    return box;
}

void EditorPane::arrange()
{
    const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    for (const auto &[tab, section] : m_sections)
        section->setVisible(section->search(words) && (!words.isEmpty() || tab == m_tabs->currentIndex()));
}

void EditorPane::showTab(Tab tab)
{
    m_search->clear();
    m_tabs->setCurrentIndex(tab);
}

void EditorPane::focusSearch()
{
    show();
    m_search->setFocus();
    m_search->selectAll();
}

void EditorPane::reveal(const QString &key)
{
    const NamedTable *table = namedTableOf(key);
    for (const auto &[tab, section] : m_sections) {
        auto *editor = key.isEmpty() ? nullptr : section->findChild<QWidget *>(table ? table->name : key);
        if (!editor)
            continue;
        show();
        showTab(tab);
        section->reveal(editor);
        editor->setFocus();
        // The section has no size until the layout has run.
        QTimer::singleShot(0, editor, [this, editor] { m_scroll->ensureWidgetVisible(editor, 0, 80); });
    }
}

} // namespace stallscope
