#include "ui/tabs/start_tab.h"

#include "ui/common/captioned_list.h"
#include "ui/common/icons.h"

#include <QLineEdit>
#include <QPainter>
#include <QScrollArea>

namespace stallscope {

namespace {

class IconPicture : public QWidget {
public:
    explicit IconPicture(Icon icon) : m_icon(iconOf(icon, true)) { setFixedSize(QSize(2, 2) * fontMetrics().height()); }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        m_icon.paint(&painter, rect().adjusted(2, 2, -2, -2));
    }

private:
    QIcon m_icon;
};

void addWayIn(QGridLayout &grid, Icon icon, const QString &title, const QString &caption, const QWidgetList &controls)
{
    const int row = grid.rowCount();
    auto *words = new QWidget;
    makeColumn(words, {(new Label(title))->emphasised(1.08)->wrapped(), (new Label(caption, Tone::Neutral))->wrapped()})
        ->setSpacing(2);
    auto *line = new QHBoxLayout;
    for (QWidget *control : controls) {
        control->setMinimumHeight(control->fontMetrics().height() + 14);
        line->addWidget(control, control == controls.first() ? 1 : 0);
    }
    grid.addWidget(new IconPicture(icon), row, 0);
    grid.addWidget(words, row, 1);
    grid.addLayout(line, row, 2);
    grid.addWidget(makeDivider(), row + 1, 0, 1, 3);
}

} // namespace

StartTab::StartTab(WindowServices &services) : TabPage(services)
{
    auto *content = new QWidget;
    content->setMaximumWidth(fontMetrics().averageCharWidth() * 150);
    QVBoxLayout *column = makeColumn(content, {(new Label(tr("What do you have?")))->emphasised(1.7)});
    column->setSpacing(8);
    column->addSpacing(14);
    column->addLayout(makeWaysIn());
    column->addSpacing(14);
    column->addLayout(makeLists(), 1);
    auto *page = new Card;
    auto *row = new QHBoxLayout(page);
    row->setContentsMargins(28, 24, 28, 8);
    row->addStretch(1);
    row->addWidget(content, 1000);
    row->addStretch(1);
    auto *scroll = new QScrollArea;
    scroll->setWidget(page);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    arrange(nullptr, {}, nullptr, scroll);

    if (services.recentRuns.runs())
        listRuns();
    connect(&services.recentRuns, &RecentRuns::changed, this, &StartTab::listRuns);
    draft().replace({});
}

QLayout *StartTab::makeWaysIn()
{
    const auto field = [](const QString &id, const QString &hint) {
        auto *edit = new QLineEdit;
        name(edit, "start." + id, hint);
        edit->setPlaceholderText(hint);
        edit->setTextMargins(6, 0, 6, 0);
        edit->setAcceptDrops(false);
        return edit;
    };
    const auto button = [this](const QString &id, const QString &text, const std::function<void()> &act) {
        auto *made = new QPushButton(text);
        made->setObjectName("start." + id);
        connect(made, &QPushButton::clicked, this, act);
        return made;
    };
    // Neither field keeps what was typed, which may hold a credential.
    const auto take = [](QLineEdit *edit) {
        const QString text = edit->text().trimmed();
        edit->clear();
        return text;
    };
    QLineEdit *url = field("url", tr("A URL, or paste a curl command"));
    QLineEdit *command = field("command", "python3 checkout.py");
    command->setAccessibleName(tr("Command"));
    QPushButton *open = button("open", tr("Open"), [=, this] { emit requestGiven(take(url), false); });
    QPushButton *diagnose = button("diagnose", tr("Diagnose"), [=, this] { emit requestGiven(take(url), true); });
    QPushButton *watch = button("watch", tr("Watch"), [=, this] { emit commandGiven(take(command)); });
    diagnose->setProperty("accent", true);
    connect(url, &QLineEdit::returnPressed, open, &QPushButton::click);
    connect(command, &QLineEdit::returnPressed, watch, &QPushButton::click);
    setFocusProxy(url);

    auto *grid = new QGridLayout;
    grid->setSpacing(14);
    grid->setColumnStretch(1, 4);
    grid->setColumnStretch(2, 6);
    addWayIn(*grid, Icon::Globe, tr("A request that hangs"), tr("Send it, vary it, and find the cause."),
             {url, open, diagnose});
    addWayIn(*grid, Icon::Terminal, tr("A program that hangs or retries"),
             tr("Run it unchanged and see every attempt."), {command, watch});
    addWayIn(*grid, Icon::Pulse, tr("A process that is stuck right now"),
             tr("See what each of its connections waits for."),
             {(new Label(tr("It lists your processes, the most suspect first."), Tone::Neutral))->wrapped(),
              button("inspect", tr("Inspect"), [this] { emit inspectionAsked(); })});
    addWayIn(*grid, Icon::File, tr("A log, a capture or a HAR file"),
             tr("From nginx, HAProxy, AWS ALB, tcpdump or a browser."),
             {(new Label(tr("Drop it anywhere on this window."), Tone::Neutral))->wrapped(),
              button("choose", tr("Choose…"), [this] { emit fileAsked(); })});
    return grid;
}

QLayout *StartTab::makeLists()
{
    auto *recent = new CaptionedList("start.recent", tr("Recent"));
    auto *examples = new CaptionedList("start.examples", tr("Try an incident, offline"));
    m_recent = recent;
    examples->add("double-charge", tr("A customer is charged twice"),
                  tr("A reply is lost, and the client retries with no idempotency key."));
    examples->add("stream-stall", tr("An LLM stream stalls"),
                  tr("Pings keep arriving, so the usual timeout never fires."));
    examples->add("retry-storm", tr("A retry storm"),
                  tr("The server goes down for three seconds, and retries triple its load."));
    connect(recent, &CaptionedList::chosen, this, [this](const QString &id) { emit pastRunChosen(id.toLongLong()); });
    connect(examples, &CaptionedList::chosen, this, &StartTab::exampleChosen);
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(36);
    for (int column = 0; CaptionedList * list : {recent, examples}) {
        grid->addWidget((new Label(list->accessibleName()))->emphasised(), 0, column);
        grid->addWidget(list, 1, column++);
    }
    return grid;
}

void StartTab::listRuns()
{
    m_recent->clear();
    for (const RecentRun &run : *services().recentRuns.runs())
        m_recent->add(QString::number(run.id), run.title, run.finding.text, run.finding.tone, run.when);
    if (m_recent->count() == 0)
        m_recent->add({}, {}, tr("Your runs will be listed here."));
}

} // namespace stallscope
