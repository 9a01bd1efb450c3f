#include "ui/details/details_pane.h"

#include "core/base/tr.h"
#include "core/http/event_stream.h"
#include "core/report/facts.h"
#include "core/report/indented_json.h"
#include "ui/common/theme.h"
#include "ui/composer/json_highlighter.h"
#include "ui/details/summary_page.h"

#include <QJsonDocument>
#include <QLineEdit>
#include <QScrollBar>
#include <QStackedWidget>
#include <QTextBrowser>
#include <QToolButton>

namespace stallscope {

namespace {

QString headText(const Message &message)
{
    return QString::fromUtf8(message.line + '\n' + message.headers + '\n' + message.trailers).trimmed();
}

enum class JsonLayout { AsSent, Indented };

QString bodyWithNote(const Message &message, JsonLayout layout = JsonLayout::AsSent)
{
    const bool indents = layout == JsonLayout::Indented && !QJsonDocument::fromJson(message.body).isNull();
    return (indents ? indentedJson(bodyText(message.body)) : bodyText(message.body)) +
           (message.cut || message.size != message.wireSize ? "\n\n[" + bodySizeText(message) + ']' : QString());
}

QString requestText(const Attempt &attempt)
{
    Message request = attempt.request;
    if (attempt.bytesSent > 0)
        return headText(request) + "\n\n" + bodyWithNote(request);
    request.line = attempt.method + ' ' + attempt.url.toUtf8();
    return (attempt.end ? Tr::tr("[Not sent. It would have been:]") : Tr::tr("[Not sent yet.]")) + "\n\n" +
           headText(request) + "\n\n" + bodyWithNote(request);
}

/// Leaves the scroll position and the user's selection alone if nothing has changed.
void updateText(QPlainTextEdit &edit, const QString &text)
{
    if (edit.property("shown") == text)
        return;
    edit.setProperty("shown", text);
    edit.setPlainText(text);
}

} // namespace

DetailsPane::DetailsPane(RunView &view, QWidget *charts)
    : m_view(view), m_tabs(new FlatTabs("detailsTabs", tr("Details"))), m_pages(new QStackedWidget),
      m_title((new Label({}, Tone::Neutral))->elided()), m_find(new QLineEdit), m_hidden(new HiddenValues),
      m_body(makeTextView("detailsBody", tr("Body"))), m_head(makeTextView("detailsHeaders", tr("Headers"))),
      m_events(new TextTable("detailsEvents", tr("Events"))), m_summary(new QTextBrowser),
      m_request(makeTextView("detailsRequest", tr("As sent")))
{
    m_title->setObjectName("detailsTitle");
    m_title->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    name(m_summary, "detailsSummary", tr("Timing"));
    m_summary->setFrameShape(QFrame::NoFrame);
    m_summary->setOpenLinks(false);
    m_summary->document()->setDocumentMargin(10);
    name(m_find, "detailsFind", tr("Find"));
    m_find->setPlaceholderText(m_find->accessibleName());
    m_find->setMaximumWidth(fontMetrics().averageCharWidth() * 22);
    for (QPlainTextEdit *edit : {m_body, m_head, m_request})
        new JsonHighlighter(edit);
    charts->setAccessibleName(tr("Charts"));
    for (QWidget *page : QWidgetList{m_body, m_head, m_events, m_summary, m_request, charts}) {
        m_tabs->addTab(page->accessibleName());
        m_pages->addWidget(page);
    }
    auto *top = new QHBoxLayout;
    top->setContentsMargins(4, 0, 8, 0);
    top->setSpacing(8);
    top->addWidget(m_tabs);
    top->addWidget(m_title, 1);
    top->addWidget(m_find);
    QToolButton *enlarge = makeQuietButton("enlargeDetails", tr("Enlarge") + " ▴");
    enlarge->setCheckable(true);
    top->addWidget(enlarge);
    connect(enlarge, &QToolButton::toggled, this, [this, enlarge](bool is) {
        enlarge->setText(is ? tr("Show the timeline") + " ▾" : tr("Enlarge") + " ▴");
        emit enlarged(is);
    });
    connect(&view, &RunView::replaced, enlarge, [this, enlarge] {
        enlarge->setChecked(false);
        enlarge->setVisible(!m_view.isOneCall());
    });
    makeColumn(this, {makeDivider(), m_hidden, m_pages})->insertLayout(0, top);

    connect(m_tabs, &QTabBar::tabBarClicked, this, [this] { m_userChoseTab = true; });
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int tab) {
        m_pages->setCurrentIndex(tab);
        m_find->setVisible(qobject_cast<QPlainTextEdit *>(m_pages->currentWidget()) != nullptr);
        refresh();
    });
    connect(m_find, &QLineEdit::textChanged, this, [this] {
        if (auto *edit = qobject_cast<QPlainTextEdit *>(m_pages->currentWidget()))
            edit->moveCursor(QTextCursor::Start);
        find(true);
    });
    connect(m_find, &QLineEdit::returnPressed, this, [this] { find(true); });
    connect(m_hidden, &HiddenValues::revealedChanged, this, &DetailsPane::refresh);
    connect(m_hidden, &HiddenValues::captureAsked, this, [this](const QString &name, const QString &field) {
        emit captureAsked(name, field, *m_view.unredacted(*shownAttempt()));
    });
    connect(&view, &RunView::replaced, this, [this] {
        m_userChoseTab = false;
        const bool hasCharts = !m_view.trace() || m_view.trace()->hasTimes();
        m_tabs->setTabVisible(Charts, hasCharts);
        m_tabs->setCurrentIndex(m_view.isOneCall() || !hasCharts ? Timing : Charts);
    });
    connect(&view, &RunView::selectionChanged, this, [this] { m_view.isOneCall() ? showSelection() : refresh(); });
    connect(&view, &RunView::figuresDue, this, &DetailsPane::refresh);
}

void DetailsPane::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        refresh();
}

std::optional<AttemptRef> DetailsPane::shownAttempt() const
{
    const auto ref = m_view.selection() ? m_view.selection() : m_view.longestRunning();
    const auto count = ref ? static_cast<int>(m_view.call(ref->call).attempts.size()) : 0;
    return count == 0 ? std::nullopt : std::optional(AttemptRef{ref->call, ref->attempt.value_or(count - 1)});
}

void DetailsPane::showSelection()
{
    refresh();
    const auto ref = shownAttempt();
    if (!ref || (m_userChoseTab && (m_tabs->currentIndex() != Charts || m_view.isOneCall())))
        return;
    const Attempt attempt = m_view.call(ref->call).attempts.at(*ref->attempt);
    m_tabs->setCurrentIndex(m_tabs->isTabVisible(Events)                                ? Events
                            : !m_view.isOneCall() || !attempt.response || attempt.error ? Timing
                            : attempt.response->body.isEmpty()                          ? Head
                                                                                        : Body);
}

void DetailsPane::focusFind()
{
    if (m_find->isHidden())
        m_tabs->setCurrentIndex(Body);
    m_find->setFocus();
    m_find->selectAll();
}

void DetailsPane::refresh()
{
    const auto ref = m_view.selection() ? m_view.selection() : m_view.longestRunning();
    const auto shown = shownAttempt();
    const auto call = shown ? std::optional(m_view.call(shown->call)) : std::nullopt;
    const Attempt *attempt = shown ? &call->attempts.at(*shown->attempt) : nullptr;
    m_title->setText(!ref           ? QString()
                     : ref->attempt ? tr("Call %1, attempt %2").arg(ref->call).arg(*ref->attempt + 1)
                                    : tr("Call %1").arg(ref->call));
    const QString page = ref ? summaryPage(*m_view.trace(), *ref, palette(), width())
                             : tr("Select a call or an attempt.").toHtmlEscaped();
    if (std::exchange(m_page, page) != page) {
        const int scrolled = m_summary->verticalScrollBar()->value();
        m_summary->setHtml(page);
        m_summary->verticalScrollBar()->setValue(scrolled);
    }
    updateText(*m_request, attempt ? requestText(*attempt) : QString());
    showResponse(attempt, shown ? m_view.unredacted(*shown) : nullptr);
    showEvents(attempt);
    find(false);
}

void DetailsPane::showResponse(const Attempt *attempt, const ResponseParts *raw)
{
    Boxed<Message> response = !attempt ? Boxed<Message>() : attempt->response ? attempt->response : attempt->dropped;
    m_hidden->showFor(response ? &*response : nullptr, m_tabs->currentIndex() <= Head ? raw : nullptr);
    if (response && raw && m_hidden->isRevealed()) {
        response->headers = headerLines(raw->headers);
        response->body = raw->body;
    }
    QString note = !attempt           ? QString()
                   : attempt->dropped ? tr("[Dropped by the injected fault. The server sent:]") + "\n\n"
                   : response         ? QString()
                                      : tr("[No response.]");
    QString rest;
    if (attempt && !attempt->unparsed.isEmpty()) {
        note.clear();
        rest = (response ? "\n\n" : "") + tr("[This arrived, and is unfinished or not HTTP:]") + "\n\n" +
               bodyText(attempt->unparsed);
    }
    updateText(*m_head, note + (response ? headText(*response) : rest));
    updateText(*m_body, note + (response ? bodyWithNote(*response, JsonLayout::Indented) : QString()) + rest);
}

void DetailsPane::showEvents(const Attempt *attempt)
{
    const auto framing = attempt && attempt->response ? streamFramingOf(headersOf(*attempt->response)) : std::nullopt;
    m_tabs->setTabVisible(Events, framing.has_value());
    if (!framing || m_tabs->currentIndex() != Events)
        return;
    const QList<Duration> &times = attempt->response->eventTimes;
    const std::vector<StreamEvent> events = eventsIn(attempt->response->body, *framing);
    std::vector<QStringList> rows;
    // The body is recorded once it has ended, so until then there are only times.
    for (qsizetype i = 0; i < std::max<qsizetype>(times.size(), std::ssize(events)); ++i) {
        const StreamEvent event =
            i < std::ssize(events)
                ? events[i]
                : StreamEvent{.data = "…",
                              .isPing = attempt->events() && attempt->events()->pingTimes.contains(times[i])};
        rows.push_back({i < times.size() ? formatDuration(times[i] - attempt->start) : QString(),
                        i > 0 && i < times.size() ? '+' + formatDuration(times[i] - times[i - 1]) : QString(),
                        event.isPing && event.type.isEmpty() ? tr("ping") : QString::fromUtf8(event.type),
                        QString::fromUtf8(event.data)});
    }
    m_events->setRows({tr("After"), tr("Gap"), tr("Event"), tr("Data")}, rows);
}

void DetailsPane::find(bool next)
{
    auto *edit = qobject_cast<QPlainTextEdit *>(m_pages->currentWidget());
    if (!edit)
        return;
    QList<QTextEdit::ExtraSelection> marks;
    for (QTextCursor found; marks.size() < 2000 && !(found = edit->document()->find(m_find->text(), found)).isNull();) {
        marks.append({found, {}});
        marks.back().format.setBackground(blend(palette().color(QPalette::Base), newConnectionColour(), 0.5));
    }
    edit->setExtraSelections(marks);
    if (next && !marks.isEmpty() && !edit->find(m_find->text()))
        edit->setTextCursor(marks.first().cursor);
    const auto current = std::ranges::find(marks, edit->textCursor(), &QTextEdit::ExtraSelection::cursor);
    if (next && current != marks.end()) {
        edit->centerCursor();
        m_title->setText(tr("Match %1 of %2").arg(current - marks.begin() + 1).arg(marks.size()));
    } else if (!m_find->text().isEmpty())
        m_title->setText(tr("%n match(es)", nullptr, static_cast<int>(marks.size())));
}

} // namespace stallscope
