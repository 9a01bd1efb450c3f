#pragma once

#include <QByteArray>

#include <functional>

namespace stallscope {

/// Takes the objects out of a JSON document's top-level lists as its bytes pass, so that a file of any size is
/// parsed a record at a time. It follows only strings and brackets; the parsers judge the rest.
class RecordSplitter {
public:
    /// Is given the list's name, the record, and the line where it ends. False stops the splitting.
    using Handler = std::function<bool(const QByteArray &list, const QByteArray &record, qint64 line)>;

    explicit RecordSplitter(Handler handler) : m_handler(std::move(handler)) {}

    /// False once the handler has refused a record.
    bool feed(QByteArrayView bytes);
    /// The document so far, with a 0 for each record, and its lines where they were.
    const QByteArray &rest() const { return m_rest; }
    qsizetype pending() const { return m_record.size(); }

private:
    bool endRecord();

    Handler m_handler;
    QByteArray m_rest;
    QByteArray m_record;
    QByteArray m_list; ///< Empty unless a top-level list is open.
    qint64 m_depth = 0;
    qint64 m_line = 1;
    bool m_inRecord = false;
    bool m_inString = false;
    bool m_escaped = false;
};

} // namespace stallscope
