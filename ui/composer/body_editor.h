#pragma once

#include "ui/common/widgets.h"
#include "ui/model/draft.h"

class QComboBox;

namespace stallscope {

class PairTable;

/// The body as text, as a form, as a multipart form or as a file. Each keeps its content while another is in force.
class BodyEditor : public QWidget {
    Q_OBJECT

public:
    explicit BodyEditor(Draft &draft);

private:
    enum Kind { Text, Form, Multipart, File };

    void load();
    void showKind();
    void store();
    void addFile();
    void showProblem();

    Draft &m_draft;
    QComboBox *m_kind;
    QPlainTextEdit *m_text;
    PairTable *m_form;
    PairTable *m_parts;
    QToolButton *m_addFile;
    QToolButton *m_format = nullptr;
    QWidget *m_file;
    Label *m_problem;
};

} // namespace stallscope
