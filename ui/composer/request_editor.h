#pragma once

#include "ui/common/widgets.h"
#include "ui/model/draft.h"

class QPlainTextEdit;

namespace stallscope {

class PairTable;

/// The full-size editor for headers, body, variables and notes.
class RequestEditor : public Card {
    Q_OBJECT

public:
    explicit RequestEditor(Draft &draft);

private:
    QPlainTextEdit *makeTextEditor(const Setting &setting);
    void load();
    void storeHeaders();
    void showProblems();

    Draft &m_draft;
    PairTable *m_headers;
    PairTable *m_variables;
    QPlainTextEdit *m_body = nullptr;
    Label *m_bodyProblem;
    Label *m_headerProblem;
    Label *m_variableProblem;
};

} // namespace stallscope
