#pragma once

#include "ui/model/draft.h"

#include <QSyntaxHighlighter>

class QPlainTextEdit;

namespace stallscope {

/// Colours JSON's keys, strings and literals, and XML's tags. With a draft it also marks `{{variables}}`.
class JsonHighlighter : public QSyntaxHighlighter {
public:
    explicit JsonHighlighter(QPlainTextEdit *edit, const Draft *draft = nullptr);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void highlightBlock(const QString &text) override;

private:
    QPlainTextEdit *m_edit;
    const Draft *m_draft;
};

} // namespace stallscope
