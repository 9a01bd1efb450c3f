#include "core/diagnosis/findings.h"
#include "core/engine/watched_calls.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace stallscope::test {

/// A made-up program whose calls are known, against a server that honours keys.
class GeneratedProgram {
public:
    explicit GeneratedProgram(quint32 seed) : m_random(seed)
    {
        m_keys = pick<Kept>(3);
        m_ids = pick<Kept>(4);
        m_bodies = pick<Bodies>(5);
        m_marksRetries = m_random.bounded(6) == 0;
        m_retries = m_random.bounded(3) > 0;
        m_trace.watched = m_trace.finished = true;
        m_trace.proxyUrl = "http://127.0.0.1:1";
        for (int thread = m_random.bounded(1, 5); thread > 0; --thread)
            planThread();
        // Without a further call, a job's id on two equal calls would be the very bytes of a retry.
        if (m_ids == Kept::ForWholeJob) {
            Sent last = std::ranges::max(m_sent, {}, [](const Sent &each) { return each.attempt.end; });
            last.request.body = "done";
            last.request.headers.resize(0);
            addHeader(last.request.headers, "X-Request-ID", m_ids, 0);
            last.attempt.start = *last.attempt.end + 1s;
            last.attempt.end = last.attempt.start + 1ms;
            last.attempt.stream = ++m_calls;

            m_sent.push_back(last);
        }
        observe();
    }

    const Trace &trace() const { return m_trace; }
    bool keepsKeys() const { return m_keys == Kept::PerCall; }
    /// The true call of a recorded attempt.
    int truthOf(const Attempt &attempt) const { return attempt.stream.value(); }
    /// Each attempt whose reply was lost and that was repeated with no key, and its repeat.
    std::vector<std::pair<AttemptRef, AttemptRef>> unkeyedRepeats() const
    {
        std::vector<std::pair<AttemptRef, AttemptRef>> repeats;
        for (std::size_t i = 1; i < m_sent.size() && m_keys == Kept::Never; ++i) {
            if (m_sent[i - 1].attempt.dropped && truthOf(m_sent[i - 1].attempt) == truthOf(m_sent[i].attempt))
                repeats.emplace_back(*m_sent[i - 1].ref, *m_sent[i].ref);
        }
        return repeats;
    }

private:
    enum class Kept { Never, PerCall, PerAttempt, ForWholeJob };
    enum class Bodies { Equal, FewAmounts, OrderNumber, DueDate, Bearer };
    struct Sent {
        HttpRequest request;
        Attempt attempt;
        std::shared_ptr<const AttemptRef> ref;
    };

    template <typename Choice>
    Choice pick(int count)
    {
        return static_cast<Choice>(m_random.bounded(count));
    }

    void addHeader(Headers &headers, const QByteArray &name, Kept kept, int attempt) const
    {
        if (kept != Kept::Never)
            headers.append(
                {name, "id-" + QByteArray::number(kept == Kept::ForWholeJob
                                                      ? 0
                                                      : m_calls * 10 + (kept == Kept::PerAttempt ? attempt : 0))});
    }

    HttpRequest requestFor(int amount, int attempt) const
    {
        HttpRequest request{"POST", *HttpUrl::parse(QByteArray("http://shop.test/charges"))};
        const QByteArray number = QByteArray::number(m_calls);
        request.body = R"({"amount":)" + QByteArray::number(m_bodies == Bodies::FewAmounts ? amount : 5) +
                       (m_bodies == Bodies::OrderNumber ? QByteArray(R"(,"order_id":)" + number)
                        : m_bodies == Bodies::DueDate   ? QByteArray(R"(,"due":"2027-01-01T10:00:)" + number + R"(Z")")
                                                        : QByteArray()) +
                       '}';
        if (m_bodies == Bodies::Bearer)
            request.headers.append({"Authorization", "Bearer user-" + number});
        addHeader(request.headers, "Idempotency-Key", m_keys, attempt);
        addHeader(request.headers, "X-Request-ID", m_ids, attempt);
        if (m_marksRetries)
            request.headers.append({"x-stainless-retry-count", QByteArray::number(attempt)});
        return request;
    }

    void planThread()
    {
        Duration now = m_random.bounded(300) * 1ms;
        for (int left = m_random.bounded(1, 8); left > 0; --left) {
            ++m_calls;
            const int amount = m_random.bounded(4);

            for (int index = 0; index < (m_retries ? 3 : 1); ++index) {
                const int fate = m_random.bounded(8);
                Attempt attempt{{.method = "POST", .processed = fate == 0 ? Processed::Maybe : Processed::Answered},
                                now};
                attempt.end = now += (fate == 0 ? 300 : m_random.bounded(1, 150)) * 1ms + m_random.bounded(1000) * 1us;
                attempt.url = "http://shop.test/charges";
                attempt.bytesSent = 100;
                attempt.stream = m_calls;

                const Message reply{.line = fate == 1 ? "HTTP/1.1 503" : "HTTP/1.1 201",
                                    .body = "id " + QByteArray::number(m_calls * 10 + (keepsKeys() ? 0 : index))};
                (fate == 0 ? attempt.dropped : attempt.response) = reply;
                attempt.status = fate == 0 ? std::nullopt : std::optional(fate == 1 ? 503 : 201);
                attempt.error = fate == 0 ? std::optional(Failure{ErrorKind::Closed}) : std::nullopt;
                m_sent.push_back({requestFor(amount, index), attempt});
                now += m_random.bounded(1, 200) * 1ms;

                if (fate > 1)
                    break;
            }
        }
    }

    void observe()
    {
        std::multimap<Duration, Sent *> events;
        for (Sent &sent : m_sent)
            events.insert({{sent.attempt.start, &sent}, {*sent.attempt.end, &sent}});
        CallGrouper grouper;
        Journal journal;
        for (const auto &[now, sent] : events) {
            if (!sent->ref) {
                const RequestClues clues = RequestClues::of(sent->request, true, m_trace.scenario);
                sent->attempt.key = clues.key;
                sent->attempt.request.body = sent->request.body;
                sent->ref = grouper.place(clues, now).ref;
                journal.noteChangesOf(grouper, *sent->ref);
            } else {
                grouper.noteEnd(*sent->ref, sent->attempt, now);
            }
            journal.note(ObservedAttempt{*sent->ref, {}, sent->attempt});
            if (m_random.bounded(4) == 0 || now == events.rbegin()->first) {
                LabUpdate news = journal.take();
                TraceUpdate update{now};
                for (auto &[id, call] : changedCalls(m_trace, news, {}))
                    update.calls.push_back(std::move(call));
                m_trace.apply(std::move(update));
            }
        }
    }

    QRandomGenerator m_random;
    Kept m_keys{};
    Kept m_ids{};
    Bodies m_bodies{};
    bool m_marksRetries = false;
    bool m_retries = false;
    int m_calls = 0;

    std::deque<Sent> m_sent;
    Trace m_trace;
};

class CallGrouperTest : public QObject {
    Q_OBJECT

private slots:
    void aBatchBetweenPlacingAndNotingLosesNoLinkage()
    {
        CallGrouper grouper;
        Journal journal;
        const AttemptRef ref = *grouper.place({.key = "k", .content = "a"}, 0s).ref;
        journal.noteChangesOf(grouper, ref);
        QVERIFY(journal.take().regroupings.empty());
        journal.note(ObservedAttempt{ref});
        LabUpdate news = journal.take();
        QCOMPARE(changedCalls({}, news, {}).at(ref.call).linkage.by, LinkedBy::Key);
    }
    void generatedProgramsAreNeverFalselyAccused()
    {
        int repeats = 0;
        int reported = 0;
        int certain = 0;
        for (quint32 seed = 1; seed <= 10'000; ++seed) {
            const GeneratedProgram program(seed);
            const Trace &trace = program.trace();
            std::set<const Attempt *> named;
            for (const Finding &finding : findingsOf(trace)) {
                if (!isAboutRepeatedWrites(finding.code))
                    continue;
                certain += finding.certain ? 1 : 0;
                const QByteArray failure = "seed " + QByteArray::number(seed) + ": " + finding.claim.toUtf8();
                QVERIFY2(!finding.certain || (finding.code != FindingCode::KeyShared && !program.keepsKeys()),
                         failure.constData());
                for (const AttemptRef &ref : finding.evidence) {
                    const Attempt &attempt = trace.attempt(ref);
                    named.insert(&attempt);
                    // The same call must really have been sent before.
                    const auto isEarlier = [&](const Call &call) {
                        return std::ranges::any_of(call.attempts, [&](const Attempt &other) {
                            return program.truthOf(other) == program.truthOf(attempt) && other.start < attempt.start;
                        });
                    };
                    QVERIFY2(!finding.certain || &ref != &finding.evidence.back() ||
                                 std::ranges::any_of(trace.calls, isEarlier),
                             failure.constData());
                }
            }
            for (const auto &[lost, repeat] : program.unkeyedRepeats()) {
                ++repeats;
                reported += named.contains(&trace.attempt(lost)) || named.contains(&trace.attempt(repeat)) ? 1 : 0;
            }
        }
        qInfo("%d of %d unkeyed repeats were reported; %d findings were certain", reported, repeats, certain);
        QVERIFY(certain > 1000);
        QVERIFY(reported >= 0.99 * repeats);
    }
};

const bool callGrouperAdded = addSuite<CallGrouperTest>("call_grouper_test");

} // namespace stallscope::test

#include "call_grouper_test.moc"
