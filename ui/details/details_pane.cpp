#include "ui/details/details_pane.h"

#include "core/report/facts.h"
#include "ui/details/summary_page.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTabWidget>
#include <QTextBrowser>

namespace stallscope {
namespace {

QString messageText(const Message &message)
{
    const QString head = QString::fromUtf8(message.line + '\n' + message.headers).trimmed();
    const bool remarkable = message.cut || message.size != message.wireSize;
    return head + "\n\n" + bodyText(message) + (message.trailers.isEmpty() ? "" : "\n\n" + message.trailers.trimmed()) + (remarkable ? "\n\n[" + bodySizeText(message) + ']' : QString());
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

DetailsPane::DetailsPane(RunView &view)
    : m_view(view), m_title(new Label), m_summary(new QTextBrowser), m_request(new QPlainTextEdit),
      m_response(new QPlainTextEdit)
{
    m_title->setObjectName("detailsTitle");
    name(m_summary, "detailsSummary", tr("Summary"));
    name(m_request, "detailsRequest", tr("Request"));
    name(m_response, "detailsResponse", tr("Response"));
    m_summary->setFrameShape(QFrame::NoFrame);
    m_summary->setOpenLinks(false);
    m_summary->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *tabs = new QTabWidget;
    name(tabs, "detailsTabs", tr("Details"));
    tabs->setDocumentMode(true);
    tabs->addTab(m_summary, m_summary->accessibleName());
    for (QPlainTextEdit *edit : {m_request, m_response}) {
        edit->setReadOnly(true);
        edit->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
        edit->setFrameShape(QFrame::NoFrame);
        edit->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        tabs->addTab(edit, edit->accessibleName());
    }
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 4, 4);
    layout->addWidget(m_title->emphasised()->elided());
    layout->addWidget(tabs, 1);
    connect(&view, &RunView::selectionChanged, this, &DetailsPane::refresh);
    connect(&view, &RunView::figuresDue, this, &DetailsPane::refresh);
}

void DetailsPane::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        refresh();
}

QString DetailsPane::requestText(const Attempt &attempt) const
{
    if (attempt.bytesSent > 0)
        return messageText(attempt.request);
    Message planned = attempt.request;
    planned.line = attempt.method + ' ' + attempt.url.toUtf8();
    return (attempt.end ? tr("[Not sent. It would have been:]") : tr("[Not sent yet.]")) + "\n\n" +
           messageText(planned);
}

QString DetailsPane::responseText(const Attempt &attempt) const
{
    QStringList parts;
    if (attempt.response)
        parts << messageText(*attempt.response);
    if (attempt.dropped)
        parts << tr("[Dropped by the injected fault. The server sent:]") << messageText(*attempt.dropped);
    if (!attempt.unparsed.isEmpty())
        parts << tr("[This arrived, and is unfinished or not HTTP:]") << bodyText({.body = attempt.unparsed});
    return parts.isEmpty() ? tr("[No response.]") : parts.join("\n\n");
}

void DetailsPane::refresh()
{
    const auto ref = m_view.selection() ? m_view.selection() : m_view.longestRunning();
    const auto call = ref ? std::optional(m_view.call(ref->call)) : std::nullopt;
    const Attempt *attempt = !call || call->attempts.empty() ? nullptr
                             : ref->attempt                  ? &call->attempts.at(*ref->attempt)
                                                             : &call->attempts.back();
    m_title->setText(!ref           ? tr("Details")
                     : ref->attempt ? tr("Call %1, attempt %2").arg(ref->call).arg(*ref->attempt + 1)
                                    : tr("Call %1").arg(ref->call));
    const QString page =
        ref ? summaryPage(*m_view.trace(), *ref, palette()) : tr("Select a call or an attempt.").toHtmlEscaped();
    if (std::exchange(m_page, page) != page) {
        const int scrolled = m_summary->verticalScrollBar()->value();
        m_summary->setHtml(page);
        m_summary->verticalScrollBar()->setValue(scrolled);
    }
    updateText(*m_request, attempt ? requestText(*attempt) : QString());
    updateText(*m_response, attempt ? responseText(*attempt) : QString());
}

} // namespace stallscope
