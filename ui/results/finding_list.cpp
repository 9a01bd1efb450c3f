#include "ui/results/finding_list.h"

#include "ui/common/widgets.h"

#include <QGridLayout>
#include <QPushButton>

namespace stallscope {

FindingList::FindingList(bool narrow) : m_narrow(narrow)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
}

void FindingList::setFindings(const Findings &findings)
{
    QStringList messages;
    for (const Finding &finding : findings)
        messages << finding.message();
    // The editor asks at every keystroke, and mostly nothing has changed.
    if (std::exchange(m_shown, messages) == messages && (m_narrow || messages.isEmpty()))
        return;
    for (QWidget *row : findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        // Its own button may be what led here.
        row->setParent(nullptr);
        row->deleteLater();
    }
    for (const Finding &finding : findings)
        layout()->addWidget(makeRow(finding));
}

QWidget *FindingList::makeRow(const Finding &finding)
{
    const QString id = (m_narrow ? "advice." : "finding.") + nameOf(finding.code);
    const QString text =
        Badge{finding.message(), finding.severity == Severity::Warning ? Tone::Warning : Tone::Neutral}.marked();
    auto *row = new QWidget;
    auto *message = (new Label(m_narrow ? text : text + ' ' + finding.nextStep))->wrapped();
    message->setObjectName(id);
    message->setToolTip(plainTooltip(nameOf(finding.code) + ": " + finding.nextStep));
    auto *layout = new QBoxLayout(m_narrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight, row);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(message, 1);
    const auto addButton = [&](const QString &name, const QString &label) {
        auto *button = new QPushButton(withoutMnemonics(label));
        button->setObjectName(id + name);
        layout->addWidget(button, 0, m_narrow ? Qt::AlignLeft : Qt::AlignTop);
        return button;
    };
    if (finding.cure) {
        QPushButton *cure = addButton(".cure", finding.cure->label);
        cure->setToolTip(plainTooltip(tr("Sets %1").arg(finding.cure->settings.join(", "))));
        connect(cure, &QPushButton::clicked, this, [this, chosen = *finding.cure] { emit cureChosen(chosen); });
    }
    if (!finding.evidence.empty())
        connect(addButton(".show", tr("Show the attempts")), &QPushButton::clicked, this,
                [this, finding] { emit evidenceChosen(finding); });
    return row;
}

} // namespace stallscope
