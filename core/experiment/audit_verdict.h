#pragma once

#include "core/diagnosis/verdict.h"

#include <QJsonObject>

namespace stallscope {

/// In the order of sending. The control follows the first at once, so that whatever merely changes with time
/// differs in it as well as in the repeat.
enum class AuditStep { First, Control, Repeat, Lost, Retry, Together, OtherBody };
constexpr auto namesOf(AuditStep)
{
    return std::array{"first", "control", "repeat", "lost", "retry", "together", "other_body"};
}

struct AuditReply {
    std::optional<int> status;
    QString text; ///< The status and the start of the body, or the error.
    QString key;
    /// JSON leaves by path, or else the words of the body; and Location. Echoes of our key and request id are taken
    /// out.
    QMap<QString, QString> fields;
    bool cut = false; ///< `fields` are of its start only.
    bool saysReplayed = false;
    /// It may be all that a login, a form or an error gives, whose words differ each time with no work done.
    bool mayBeIdle = false;
    Duration sent{};
    Duration ended{};

    static AuditReply of(const Call &call);
    /// A 302 or a 303 may point at the result of the work; these say that it is to be done elsewhere.
    bool movedOn() const { return status == 301 || status == 307 || status == 308; }
    bool accepted() const { return status >= 200 && status < 400 && !movedOn(); }
};

struct AuditRecord {
    QString target;                               ///< Method and URL.
    int sent = 0;                                 ///< Writes that may have reached the server.
    std::vector<std::vector<AuditReply>> replies; ///< By AuditStep, as far as it got.
    std::vector<qint64> counts;                   ///< Before the first step and after each; empty with no URL for them.
    QString trouble;                              ///< Why it ended early.
    bool otherBodyIsUsers = false;
    bool togetherHadOtherBody = false;

    /// Whether a repeat was answered in a way that only a server that remembers keys can.
    bool repeatShowsMemory() const;
};

struct AuditCheck {
    enum class Result { Pass, Warning, Inconclusive, Fail };

    QString name;
    QString title;
    Result result = Result::Inconclusive;
    QString finding;
    QStringList evidence;

    Badge badge() const;
};
constexpr auto namesOf(AuditCheck::Result)
{
    return std::array{"pass", "warning", "inconclusive", "fail"};
}

struct AuditReport {
    enum class Outcome { Safe, Unsafe, Inconclusive };

    Outcome outcome = Outcome::Inconclusive;
    QString target;
    bool counted = false; ///< Else the effects are inferred from replies.
    Verdict verdict;
    std::vector<AuditCheck> checks;

    QJsonObject toJson() const;
};
constexpr auto namesOf(AuditReport::Outcome)
{
    return std::array{"safe", "unsafe", "inconclusive"};
}

AuditReport judgeAudit(const AuditRecord &record);

} // namespace stallscope
