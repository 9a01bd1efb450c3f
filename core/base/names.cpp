#include "core/base/names.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace stallscope {
namespace {

qsizetype editDistance(QStringView from, QStringView to)
{
    std::vector<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype i = 0; i < to.size(); ++i) {
            const qsizetype best = std::min({row[i] + 1, row[i + 1] + 1, diagonal + (letter == to[i] ? 0 : 1)});
            diagonal = std::exchange(row[i + 1], best);
        }
    }
    return row.back();
}

} // namespace

QString nearestName(const QString &typed, const QStringList &candidates)
{
    const QString wanted = typed.left(100).toLower();
    // A right name under a wrong or missing section is nearly as good as two typos.
    const QString leaf = '.' + wanted.section('.', -1);
    const auto distance = [&](const QString &name) {
        return std::min(2 * editDistance(wanted, name), name.endsWith(leaf) ? qsizetype(5) : qsizetype(1000));
    };
    const auto best = std::ranges::min_element(candidates, {}, distance);
    return best == candidates.end() ? QString() : *best;
}

} // namespace stallscope
