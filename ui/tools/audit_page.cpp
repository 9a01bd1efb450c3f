#include "ui/tools/audit_page.h"

#include "core/experiment/audit.h"
#include "ui/common/theme.h"

#include <QLineEdit>
#include <QTextBrowser>

namespace stallscope {

AuditPage::AuditPage(RunCoordinator &coordinator)
    : ExperimentPage(coordinator, "audit", tr("Audit idempotency"),
                     tr("Sends real writes to test whether the request above is safe to repeat with the same "
                        "idempotency key. It asks before sending. Give a URL that returns a count, such as the number "
                        "of orders, to get proof instead of a guess from the replies.")),
      m_text(new QTextBrowser), m_countUrl(addField("countUrl", tr("Count URL"), tr("optional"), 3)),
      m_countField(addField("countField", tr("Field"), tr("optional"))),
      m_otherBody(addField("otherBody", tr("Another body"), tr("default: adds a field"), 2))
{
    addStartButton(tr("Audit"), [this] { audit(); });
    name(m_text, "audit.checks", tr("Checks"));
    m_text->setFrameShape(QFrame::NoFrame);
    column().addWidget(m_text, 1);
}

void AuditPage::audit()
{
    const AuditOptions options{m_countUrl->text().trimmed(), m_countField->text().trimmed(),
                               m_otherBody->text().isEmpty() ? std::nullopt : std::optional(m_otherBody->text())};
    const auto start = [this, options](const std::vector<Plan> &plans) {
        auto audit = Audit::start(plans, options);
        if (!audit)
            return emit coordinator().failed(audit.error());
        const Audit *running = audit->get();
        m_checks.clear();
        showChecks();
        follow(std::move(*audit), [this, running] {
            showVerdict(running->report().verdict);
            m_checks = running->report().checks;
            m_target = running->report().target;
            showChecks();
        });
    };
    coordinator().clear(Audit::scenariosFor(coordinator().draft().scenario(), options), start, Audit::harm);
}

void AuditPage::showChecks()
{
    QString html = m_checks.empty() ? QString() : "<p>" + m_target.toHtmlEscaped() + "</p>";
    for (const AuditCheck &check : m_checks) {
        html += QString("<p><b><font color='%1'>%2</font>: %3</b><br>%4<font color='%5'>")
                    .arg(toneColour(check.badge().tone, palette()).name(), check.badge().marked().toHtmlEscaped(),
                         check.title.toHtmlEscaped(), check.finding.toHtmlEscaped(), dimColour(palette()).name());
        for (const QString &line : check.evidence)
            html += "<br>" + line.toHtmlEscaped();
        html += "</font></p>";
    }
    m_text->setHtml(html);
}

void AuditPage::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        showChecks();
    ExperimentPage::changeEvent(event);
}

} // namespace stallscope
