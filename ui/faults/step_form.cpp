#include "ui/faults/step_form.h"

#include "core/base/step_words.h"
#include "core/scenario/scenario.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QProcess>
#include <QToolButton>

namespace stallscope {
namespace {

constexpr int fieldsInARow = 3;

struct FieldLook {
    QString label;
    QString example;
};

FieldLook lookOfOption(const QString &option)
{
    const QMap<QString, FieldLook> looks{{"status", {StepForm::tr("Status"), "200"}},
                                         {"size", {StepForm::tr("Body size"), "1KiB"}},
                                         {"after", {StepForm::tr("After bytes"), "100"}},
                                         {"every", {StepForm::tr("A byte or token every"), "200ms"}},
                                         {"tokens", {StepForm::tr("Tokens"), "20"}},
                                         {"first", {StepForm::tr("First token after"), "2s"}},
                                         {"at", {StepForm::tr("Fault after tokens"), "10"}},
                                         {"stall", {StepForm::tr("Stall for"), "3s"}},
                                         {"pings", {StepForm::tr("Ping every"), "1s"}},
                                         {"end", {StepForm::tr("End early with"), "close, error"}},
                                         {"delay", {StepForm::tr("Delay"), "20ms"}},
                                         {"upTo", {StepForm::tr("Random up to"), "80ms"}},
                                         {"effect", {StepForm::tr("Applies write"), {}}},
                                         {"times", {StepForm::tr("Times"), "1"}},
                                         {"for", {StepForm::tr("Or lasts for"), "2s"}},
                                         {"chance", {StepForm::tr("Chance, 0 to 1"), "0.1"}},
                                         {"retry-after", {StepForm::tr("Retry-After"), "2"}},
                                         {"header", {StepForm::tr("Header"), StepForm::tr("Name: value")}},
                                         {"rate", {StepForm::tr("Bytes per second"), "10KiB"}}};
    return looks[option];
}

template <auto parse>
Status checkWith(const QString &text)
{
    const auto step = parse(text);
    return step ? Status(Done{}) : step.error();
}

} // namespace

StepCatalogue labCatalogue()
{
    const std::array labels{StepForm::tr("Reply"),
                            StepForm::tr("Never answer"),
                            StepForm::tr("Close the connection"),
                            StepForm::tr("Reset the connection"),
                            StepForm::tr("Stop reading the upload"),
                            StepForm::tr("Stall in the body"),
                            StepForm::tr("Close in the body"),
                            StepForm::tr("Drip the body"),
                            StepForm::tr("Reply in something that is not HTTP"),
                            StepForm::tr("Stream as an LLM does")};
    StepCatalogue catalogue{{}, "200", checkWith<parseLabStep>};
    for (const LabAction action : allValues<LabAction>())
        catalogue.actions.push_back({nameOf(action), labels.at(static_cast<std::size_t>(action)), optionsOf(action)});
    return catalogue;
}

StepCatalogue faultCatalogue()
{
    const std::array labels{StepForm::tr("No fault"),
                            StepForm::tr("Stall DNS"),
                            StepForm::tr("Stall connecting"),
                            StepForm::tr("Add latency"),
                            StepForm::tr("Throttle"),
                            StepForm::tr("Reset the connection"),
                            StepForm::tr("Freeze the connection"),
                            StepForm::tr("Drop the response")};
    StepCatalogue catalogue{{}, "pass", checkWith<parseFaultStep>};
    for (const Fault fault : allValues<Fault>())
        catalogue.actions.push_back({nameOf(fault), labels.at(static_cast<std::size_t>(fault)), optionsOf(fault)});
    return catalogue;
}

StepForm::StepForm(const StepCatalogue &catalogue, const QString &step, int number)
    : m_catalogue(catalogue), m_action(new QComboBox), m_problem(new Label({}, Tone::Bad))
{
    QStringList words = QProcess::splitCommand(step);
    if (words.value(0).toInt() > 0)
        words = QStringList{"reply", "status=" + words[0]} + words.mid(1);
    Values values;
    for (const QString &word : words.mid(1))
        values.insert(word.section('=', 0, 0), word.section('=', 1));
    if (const QString delay = values.value("delay"); delay.contains("..")) {
        values.replace("delay", delay.section("..", 0, 0));
        values.insert("upTo", delay.section("..", 1));
    }
    name(m_action, "action", tr("Step %1").arg(number));
    for (const StepCatalogue::Action &action : catalogue.actions)
        m_action->addItem(action.label, action.word);
    m_action->setCurrentIndex(m_action->findData(words.value(0)));
    ignoreWheel(m_action);

    auto *top = new QHBoxLayout;
    top->addWidget((new Label(QString::number(number)))->emphasised());
    m_action->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    top->addWidget(m_action, 1);
    m_problem->setObjectName("stepProblem");
    const auto addButton = [&](const QString &id, const QString &sign, const QString &help,
                               const std::function<void()> &act) {
        auto *button = new QToolButton;
        name(button, id, help);
        button->setText(sign);
        button->setToolTip(help);
        button->setAutoRaise(true);
        connect(button, &QToolButton::clicked, this, act);
        top->addWidget(button);
    };
    addButton("up", "↑", tr("Move up"), [this] { emit moveAsked(-1); });
    addButton("down", "↓", tr("Move down"), [this] { emit moveAsked(1); });
    addButton("remove", "✕", tr("Remove the step"), [this] { emit removeAsked(); });
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 5, 0, 7);
    layout->setSpacing(3);
    layout->addLayout(top);
    layout->addWidget(m_problem->wrapped());
    buildFields(values);
    showProblem();

    connect(this, &StepForm::edited, this, &StepForm::showProblem);
    connect(m_action, &QComboBox::currentIndexChanged, this, [this] {
        Values kept;
        for (const Field &field : m_fields) {
            if (!field.value().isEmpty())
                kept.insert(field.option, field.value());
        }
        buildFields(kept);
        emit edited();
    });
}

void StepForm::buildFields(const Values &values)
{
    delete m_body;
    m_fields.clear();
    m_cells = 0;
    m_body = new QWidget;
    m_grid = new QGridLayout(m_body);
    m_grid->setContentsMargins({});
    m_grid->setVerticalSpacing(1);
    for (int column = 0; column < fieldsInARow; ++column)
        m_grid->setColumnStretch(column, 1);
    layout()->addWidget(m_body);
    const QStringList options = m_catalogue.actions.at(m_action->currentIndex()).options;
    for (const QString &option : options) {
        // A multi-map gives the newest first. Headers also get an empty field, for one more.
        QStringList given = values.values(option);
        std::ranges::reverse(given);
        for (const QString &value : given.isEmpty() || option == "header" ? given << QString() : given)
            addField(option, value);
        if (option == "delay" && options.contains("chance"))
            addField("upTo", values.value("upTo"));
    }
}

void StepForm::addField(const QString &option, const QString &value)
{
    const FieldLook look = lookOfOption(option);
    QWidget *editor = nullptr;
    if (option == "effect") {
        auto *choice = new QComboBox;
        choice->addItem(tr("if OK"), "");
        choice->addItem(tr("yes"), "yes");
        choice->addItem(tr("no"), "no");
        choice->setCurrentIndex(std::max(0, choice->findData(value)));
        ignoreWheel(choice);
        connect(choice, &QComboBox::currentIndexChanged, this, &StepForm::edited);
        m_fields.push_back({option, [choice] { return choice->currentData().toString(); }});
        editor = choice;
    } else {
        auto *edit = new QLineEdit(value);
        edit->setPlaceholderText(tr("e.g. %1").arg(look.example));
        connect(edit, &QLineEdit::textEdited, this, &StepForm::edited);
        if (option == "header" && value.isEmpty())
            connect(edit, &QLineEdit::textEdited, this, [this] { addField("header", {}); }, Qt::SingleShotConnection);
        m_fields.push_back({option, [edit] { return edit->text().trimmed(); }});
        editor = edit;
    }
    name(editor, option, look.label);
    editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const int row = m_cells / fieldsInARow * 2;
    const int column = m_cells++ % fieldsInARow;
    m_grid->addWidget((new Label(look.label, Tone::Neutral))->elided(), row, column);
    m_grid->addWidget(editor, row + 1, column);
}

void StepForm::showProblem()
{
    const Status status = m_catalogue.check(step());
    m_problem->showText(status ? QString()
                               : Problem{status.error().message, lookOfOption(status.error().key).label}.text());
}

QString StepForm::step() const
{
    QStringList words{m_action->currentData().toString()};
    for (const Field &field : m_fields) {
        const QString value = field.value();
        if (value.isEmpty())
            continue;
        if (field.option != "upTo") {
            words << stepOption(field.option, value);
            continue;
        }
        if (!words.last().startsWith("delay="))
            words << "delay=0s";
        words.last() += ".." + QString(value).remove(' ');
    }
    return words.join(' ');
}

} // namespace stallscope
