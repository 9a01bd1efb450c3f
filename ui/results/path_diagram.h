#pragma once

#include "core/diagnosis/cause.h"

#include <QWidget>

namespace stallscope {

/// The stations of a request as joined boxes, with the one that holds the cause marked.
class PathDiagram : public QWidget {
public:
    /// `caption` stands under the marked box.
    PathDiagram(Place marked, QString caption);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Place m_marked;
    QString m_caption;
};

} // namespace stallscope
