#include "ui/tabs/evidence_tab.h"

#include "core/diagnosis/verdict.h"
#include "core/evidence/evidence.h"
#include "ui/common/notice_bar.h"

#include <QFileInfo>
#include <QSettings>

namespace stallscope {

EvidenceTab::EvidenceTab(WindowServices &services)
    : TabPage(services), m_import(new NoticeBar("har", Tone::Neutral, tr("Import a request…"))),
      m_format(new NoticeBar("logFormat", Tone::Neutral, tr("Give its log format…")))
{
    arrange(nullptr, {m_import, m_format}, nullptr, new Card);
    connect(m_format, &NoticeBar::actionChosen, this, &EvidenceTab::askForLogFormat);
    connect(m_import, &NoticeBar::actionChosen, this, &EvidenceTab::importAsked);
}

void EvidenceTab::open(const std::shared_ptr<const Trace> &trace)
{
    m_title = shortTitleOf(titleOf(*trace));
    if (trace->isFrom(EvidenceKind::Har))
        m_import->tell(
            tr("These are the timings that the browser recorded. You can also send one of its requests again."));
    showRun(trace);
}

void EvidenceTab::setFile(const QString &path)
{
    m_path = path;
    m_title = QFileInfo(path).fileName();
    if (view().trace() ? view().trace()->hasTimes() : evidenceKindOf(path) != EvidenceKind::Log)
        m_format->hide();
    else
        m_format->tell(
            tr("If this is nginx's log in a format of your own, Stallscope can read it by that log_format."));
    emit stateChanged();
}

void EvidenceTab::askForLogFormat()
{
    const QString format = services().dialogs.askForText(
        this, tr("Log format"), tr("The text of nginx's log_format, on one line:"), m_logFormat);
    if (format.isEmpty())
        return;
    m_logFormat = format;
    readFile();
}

void EvidenceTab::readFile()
{
    const auto show = [this](const SharedRuns &runs) {
        dismissError();
        open(runs.front());
        setFile(QString(m_path));
    };
    const auto refuse = [this](const Problem &problem) {
        report(problem);
        setFile(QString(m_path));
    };
    services().loadRuns({m_path}, this, show, refuse, m_logFormat);
}

void EvidenceTab::keep(QSettings &settings) const
{
    settings.setValue("kind", "evidence");
    settings.setValue("title", m_title);
    settings.setValue("path", m_path);
    settings.setValue("logFormat", m_logFormat);
}

void EvidenceTab::restore(const QSettings &settings)
{
    m_title = settings.value("title").toString();
    m_path = settings.value("path").toString();
    m_logFormat = settings.value("logFormat").toString();
    emit stateChanged();
}

void EvidenceTab::readRestored()
{
    m_path.isEmpty() ? TabPage::readRestored() : readFile();
}

} // namespace stallscope
