#include "ui/details/summary_page.h"

#include "core/base/tr.h"
#include "core/diagnosis/lab_wording.h"
#include "core/diagnosis/segments.h"
#include "core/diagnosis/watch_wording.h"
#include "core/report/facts.h"
#include "ui/common/theme.h"

#include <QBuffer>
#include <QPainter>

#include <algorithm>
#include <map>

namespace stallscope {
namespace {

QString barImage(int from, int pixels, const QBrush &brush)
{
    QImage image(from + pixels, 10, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter(&image).fillRect(from, 0, pixels, image.height(), brush);
    QBuffer png;
    image.save(&png, "PNG");
    return "<img src='data:image/png;base64," + png.data().toBase64() + "'>";
}

class Page {
public:
    explicit Page(const QPalette &palette) : m_palette(palette) {}

    void heading(const QString &text, std::optional<Tone> tone = std::nullopt)
    {
        const QColor colour = tone ? toneColour(*tone, m_palette) : m_palette.color(QPalette::Text);
        m_html += QString("<p style='margin:%1px 0 2px 0; color:%2'><b>%3</b></p>")
                      .arg(m_html.isEmpty() ? "0" : "12", colour.name(), escaped(text));
    }

    void paragraph(const QString &text)
    {
        if (!text.isEmpty())
            m_html +=
                QString("<p style='margin:2px 0; color:%1'>%2</p>").arg(dimColour(m_palette).name(), escaped(text));
    }

    /// A waterfall, in which each phase's time is added up.
    void bars(const std::vector<Segment> &segments, int width)
    {
        std::map<int, std::pair<Segment, Duration>> totals;
        const int room = std::max(width - 260, 90);
        Duration whole = 1us;
        for (const Segment &segment : segments) {
            auto &[kind, total] = totals[segment.phase ? static_cast<int>(*segment.phase) : segment.claims ? -1 : 100];
            kind = segment;
            total += segment.end - segment.start;
            whole += segment.end - segment.start;
        }
        m_html += "<table width='100%' style='margin-top:12px' cellspacing='0' cellpadding='2'>";
        for (Duration before{}; const auto &[order, entry] : totals) {
            const auto &[kind, total] = entry;
            const auto from = static_cast<int>(std::exchange(before, before + total) * room / whole);
            const int pixels = std::max(static_cast<int>(total * room / whole), 1);
            m_html += QString("<tr><td width='150'>%1</td><td valign='middle'>%2</td><td align='right' "
                              "style='white-space:nowrap'>%3</td></tr>")
                          .arg(escaped(segmentLabel(kind)), barImage(from, pixels, phaseBrush(kind.phase, m_palette)),
                               escaped(formatDuration(total)));
        }
        m_html += "</table>";
    }

    void facts(const Facts &facts, int gap)
    {
        m_html += QString("<table width='100%' style='margin-top:%1px' cellspacing='0' cellpadding='2'>").arg(gap);
        for (const Fact &fact : facts)
            m_html += QString("<tr><td width='34%' style='color:%1'>%2</td><td width='66%'>%3</td></tr>")
                          .arg(dimColour(m_palette).name(), escaped(fact.label), escaped(fact.value));
        m_html += "</table>";
    }

    const QString &html() const { return m_html; }

private:
    static QString escaped(const QString &text) { return text.toHtmlEscaped().replace('\n', "<br>"); }

    const QPalette &m_palette;
    QString m_html;
};

void addResult(Page &page, const Trace &trace, const Call &call, const Attempt &attempt)
{
    const Tone tone = badgeOf(attempt).tone;
    page.heading(Badge{resultText(attempt), tone}.marked(), tone);
    if (attempt.error && attempt.error->limit)
        page.paragraph(
            Tr::tr("Limit: %1. Phase: %2.").arg(limitLabel(*attempt.error->limit), phaseLabel(attempt.error->phase)));
    page.paragraph(injectedText(attempt));
    if (attempt.decision && !trace.watched)
        page.paragraph(processedText(attempt));
    for (const LabRequest &seen : trace.seenByLab({call.id, static_cast<int>(&attempt - call.attempts.data())})) {
        page.heading(seen.effect ? "◆ " + effectLabel(*seen.effect) : Tr::tr("In the lab"));
        page.paragraph((seen.step.isEmpty() ? QString() : Tr::tr("Step: %1.").arg(seen.step) + ' ') + labText(seen));
    }
    if (call.attempts.size() == 1)
        page.paragraph(linkageText(call));
    if (!attempt.decision)
        return;
    if (const Explanation next = explainDecision(call, attempt, trace.scenario); !next.what.isEmpty()) {
        page.heading(next.what);
        page.paragraph(next.why);
    }
}

} // namespace

QString summaryPage(const Trace &trace, const AttemptRef &ref, const QPalette &palette, int width)
{
    Page page(palette);
    const Call call = trace.readCall(ref.call);
    const auto addTimes = [&](const std::vector<Segment> &segments, Facts facts) {
        if (trace.hasTimes())
            page.bars(segments, width);
        else
            std::erase_if(facts, [](const Fact &fact) { return fact.label == Tr::tr("Took"); });
        page.facts(facts, 12);
    };
    if (call.attempts.empty() || (!ref.attempt && call.attempts.size() != 1)) {
        if (!call.attempts.empty())
            addResult(page, trace, call, call.attempts.back());
        else if (call.reason)
            page.heading(Badge{Tr::tr("Not sent: %1").arg(reasonLabel({.reason = *call.reason})), Tone::Bad}.marked(),
                         Tone::Bad);
        page.paragraph(call.storeNote);
        if (trace.watched)
            page.paragraph((behaviourText(call) + ". " + linkageText(call)).trimmed());
        else if (call.end)
            page.paragraph(Tr::tr("Over the whole call, %1.").arg(outcomeText(call)));
        addTimes(segmentsOf(call, trace.length), factsOf(call));
        return page.html();
    }
    const Attempt &attempt = call.attempts.at(ref.attempt.value_or(0));
    addResult(page, trace, call, attempt);
    page.paragraph(call.storeNote);
    addTimes(segmentsOf(call, ref.attempt.value_or(0), trace.length), factsOf(attempt, call));
    if (attempt.connection) {
        page.heading(Tr::tr("Connection #%1").arg(*attempt.connection));
        page.facts(factsOf(trace.readConnection(*attempt.connection)), 0);
    }
    return page.html();
}

} // namespace stallscope
