#include "ui/window/tab_area.h"

#include "ui/tabs/evidence_tab.h"
#include "ui/tabs/start_tab.h"
#include "ui/tabs/watch_tab.h"
#include "ui/window/layout_memory.h"

#include <QComboBox>

namespace stallscope {

namespace {

QString groupOfTab(int index)
{
    return index == 0 ? "draft" : QString("draft%1").arg(index + 1);
}

} // namespace

TabArea::TabArea(WindowServices &services)
    : m_services(services), m_tabs(new FlatTabs("tabs", tr("Open documents"))), m_environment(new QComboBox),
      m_pages(new QStackedWidget)
{
    m_tabs->setTabsClosable(true);
    QToolButton *add = makeQuietButton("newTab", "+");
    add->setAccessibleName(tr("New request"));
    add->setToolTip(add->accessibleName());
    name(m_environment, "environment", tr("Environment"));
    m_environment->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_environment->setToolTip(m_environment->accessibleName());
    ignoreWheel(m_environment);
    auto *top = new QHBoxLayout;
    top->setContentsMargins(0, 0, 10, 0);
    top->addWidget(m_tabs, 0, Qt::AlignBottom);
    top->addWidget(add);
    top->addStretch(1);
    top->addWidget(m_environment);
    makeColumn(this, {makeDivider(), m_pages})->insertLayout(0, top);
    listEnvironments();

    connect(add, &QToolButton::clicked, this, &TabArea::newAsked);
    connect(m_tabs, &QTabBar::tabCloseRequested, this, [this](int index) { close(*pages().at(index)); });
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        m_pages->setCurrentIndex(index);
        emit changed();
    });
    connect(&services.workspace, &OpenWorkspace::changed, this, &TabArea::listEnvironments);
    connect(this, &TabArea::changed, this, [this] {
        if (foreignEnvironment() != m_foreignListed)
            listEnvironments();
    });
    connect(m_environment, &QComboBox::activated, this, [this](int index) {
        index + 1 == m_environment->count() ? emit environmentsAsked()
                                            : m_services.workspace.setEnvironment(m_environment -> itemText(index));
        listEnvironments();
        emit changed();
    });
}

QString TabArea::foreignEnvironment() const
{
    auto *tab = qobject_cast<ScenarioTab *>(m_pages->currentWidget());
    return tab && !tab->keeper().path().isEmpty() && tab->environment() != m_services.workspace.environment()
               ? tab->environment()
               : QString();
}

void TabArea::listEnvironments()
{
    m_foreignListed = foreignEnvironment();
    m_environment->setEnabled(m_foreignListed.isEmpty());
    const OpenWorkspace &open = m_services.workspace;
    m_environment->setVisible(open.workspace().has_value());
    m_environment->clear();
    m_environment->setPlaceholderText(m_foreignListed.isEmpty() ? tr("No environment") : m_foreignListed);
    m_environment->addItems((open.workspace() ? open.workspace()->environments.keys() : QStringList()) << tr("Edit…"));
    m_environment->setCurrentIndex(
        open.environment().isEmpty() || !m_foreignListed.isEmpty() ? -1 : m_environment->findText(open.environment()));
    m_environment->setMinimumWidth(fontMetrics().horizontalAdvance(m_environment->placeholderText()) + 36);
}

QList<TabPage *> TabArea::pages() const
{
    QList<TabPage *> all;
    for (int index = 0; index < m_pages->count(); ++index)
        all << static_cast<TabPage *>(m_pages->widget(index));
    return all;
}

void TabArea::insert(TabPage *page)
{
    // A new tab is laid out like the one that the user has been working in.
    if (m_pages->count() > 0)
        keepPanes(current(), m_services.settings);
    restorePanes(*page, m_services.settings);
    m_pages->addWidget(page);
    const auto refresh = [this, page] {
        const auto *scenario = qobject_cast<ScenarioTab *>(page);
        const QString title = (page->isBusy() ? "▶ " : "") + page->title().simplified() +
                              (scenario && scenario->isModified() ? " •" : "");
        if (const int index = m_pages->indexOf(page); m_tabs->tabText(index) != title)
            m_tabs->setTabText(index, title);
        emit changed();
    };
    connect(page, &TabPage::stateChanged, this, refresh);
    emit added(page);
    m_tabs->setCurrentIndex(m_tabs->addTab(page->title()));
    refresh();
}

ScenarioTab &TabArea::vacant(bool butUrl)
{
    auto *scenario = qobject_cast<ScenarioTab *>(&current());
    return scenario && scenario->isVacant(butUrl) ? *scenario : add<ScenarioTab>();
}

void TabArea::close(TabPage &page)
{
    setCurrent(page);
    if (!page.mayClose(false))
        return;
    page.stop();
    if (!page.isBusy())
        return remove(&page);
    // What was sent belongs in the history, and its keys must be settled.
    connect(
        &page, &TabPage::stateChanged, this,
        [this, closing = QPointer(&page)] {
            if (closing && !closing->isBusy() && m_pages->indexOf(closing) >= 0)
                remove(closing);
        },
        Qt::QueuedConnection);
}

void TabArea::remove(TabPage *page)
{
    if (m_pages->count() == 1)
        add<StartTab>();
    const int index = m_pages->indexOf(page);
    page->disconnect(this);
    m_pages->removeWidget(page);
    m_tabs->removeTab(index);
    m_pages->setCurrentIndex(m_tabs->currentIndex());
    page->setParent(nullptr);
    delete page;
    emit changed();
}

void TabArea::keep() const
{
    QSettings &settings = m_services.settings;
    for (const QString &group : settings.childGroups().filter("draft"))
        settings.remove(group);
    int count = 0;
    for (const TabPage *page : pages()) {
        settings.beginGroup(groupOfTab(count));
        page->keep(settings);
        if (!settings.childKeys().isEmpty()) {
            ++count;
            page->keepRun(settings);
            settings.setValue("current", page == &current());
        }
        settings.endGroup();
    }
    keepPanes(current(), settings);
}

void TabArea::restore()
{
    QSettings &settings = m_services.settings;
    int shown = 0;
    for (int index = 0; settings.childGroups().contains(groupOfTab(index)); ++index) {
        const QString kind = settings.value(groupOfTab(index) + "/kind").toString();
        TabPage &page = kind == "watch"      ? static_cast<TabPage &>(add<WatchTab>())
                        : kind == "evidence" ? static_cast<TabPage &>(add<EvidenceTab>())
                                             : add<ScenarioTab>();
        settings.beginGroup(groupOfTab(index));
        page.restore(settings);
        page.restoreRun(settings);
        shown = settings.value("current").toBool() ? index : shown;
        settings.endGroup();
    }
    if (m_pages->count() == 0)
        add<StartTab>();
    m_tabs->setCurrentIndex(shown);
    // A tab bar that has not been shown does not pass on that its titles have grown.
    m_tabs->updateGeometry();
}

} // namespace stallscope
