#pragma once

#include <QSyntaxHighlighter>

class QPlainTextEdit;

namespace stallscope {

/// Colours JSON's keys, strings and literals, and `{{variables}}`.
class JsonHighlighter : public QSyntaxHighlighter {
public:
    explicit JsonHighlighter(QPlainTextEdit *edit);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void highlightBlock(const QString &text) override;

private:
    QPlainTextEdit *m_edit;
};

} // namespace stallscope
