#include "app/narration.h"

#include "app/console.h"
#include "core/base/tr.h"
#include "core/diagnosis/wording.h"

namespace stallscope {
namespace {

class Narrator : public QObject {
public:
    Narrator(Recording &recording, Narrated which) : QObject(&recording), m_trace(*recording.trace()), m_which(which)
    {
        connect(&recording, &Recording::updated, this, [this](const std::vector<int> &calls) {
            refill();
            for (const int id : calls)
                tell(m_trace.call(id));
        });
    }

private:
    static constexpr int burst = 100;

    void refill()
    {
        const auto seconds = static_cast<int>((m_trace.length - m_refilled) / 1s);
        if (seconds == 0 && !m_trace.finished)
            return;
        m_refilled += seconds * 1s;
        m_room = std::min(burst, m_room + 10 * std::min(seconds, burst));
        if (m_leftOut > 0)
            say(Tr::tr("… and %n more", nullptr, std::exchange(m_leftOut, 0)));
    }

    void tell(const Call &call)
    {
        QSet<int> told = m_told.take(call.id);
        for (int number = 0; const Attempt &attempt : call.attempts) {
            ++number;
            const bool failsCheck = call.failedCheck && &attempt == &call.attempts.back();
            if (!attempt.end || !(m_which == Narrated::Everything || attempt.failed() || failsCheck) ||
                told.contains(number))
                continue;
            told << number;
            if (m_room == 0) {
                ++m_leftOut;
                continue;
            }
            --m_room;
            QString text = resultText(attempt);
            if (m_which == Narrated::Everything)
                text = attempt.method + ' ' + attempt.url.left(100) + ". " + text;
            else if (!attempt.failed())
                text = Tr::tr("%1, which fails a check").arg(text);
            say(Tr::tr("%1 UTC  call %2, attempt %3: %4")
                    .arg(m_trace.clockTimeOf(*attempt.end).toString("HH:mm:ss.zzz"), QString::number(call.id),
                         QString::number(number), text) +
                (call.requestId ? "  [" + *call.requestId + ']' : QString()));
        }
        if (!told.isEmpty() && (!call.end || call.mayGoOn))
            m_told.insert(call.id, told);
    }

    static void say(const QString &line)
    {
        showProgress({});
        printError(line);
    }

    const Trace &m_trace;
    Narrated m_which;
    QHash<int, QSet<int>> m_told; ///< The attempts of each call that may go on.
    int m_room = burst;
    int m_leftOut = 0;
    Duration m_refilled{};
};

} // namespace

void narrate(Recording &recording, Narrated which)
{
    new Narrator(recording, which);
}

} // namespace stallscope
