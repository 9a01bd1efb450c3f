#pragma once

#include <QByteArray>
#include <QList>

#include <vector>

namespace stallscope {

/// Finds known secrets in text that may hold them encoded: percent-, JSON- or HTML-escaped in any spelling, inside
/// base64 or hex, and in several of these one upon another.
class EncodedSecretFinder {
public:
    /// Shorter values are too common to search for.
    static constexpr qsizetype shortest = 4;

    void add(const QByteArray &secret);
    void add(const EncodedSecretFinder &other);
    /// Forgets all but so many of the latest.
    void keepLatest(qsizetype count) { m_secrets.remove(0, std::max<qsizetype>(m_secrets.size() - count, 0)); }
    qsizetype count() const { return m_secrets.size(); }
    bool isEmpty() const { return m_secrets.isEmpty(); }
    bool foundIn(const QByteArray &text) const { return !find(text, true).empty(); }
    /// A text that is not `whole` may end in the first part of a secret.
    QByteArray replaced(const QByteArray &text, const QByteArray &mark, bool whole = true) const;

    struct Place {
        int begin = 0;
        int end = 0;
    };

private:
    std::vector<Place> find(const QByteArray &text, bool whole, int escapesLeft = 4, int wrappingsLeft = 2) const;
    std::vector<Place> findPlain(const QByteArray &text, bool whole) const;

    QList<QByteArray> m_secrets;
    qsizetype m_shortest = 0;
};

} // namespace stallscope
