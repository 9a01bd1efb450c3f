#pragma once

#include "ui/common/widgets.h"
#include "ui/model/draft.h"
#include "ui/model/open_workspace.h"

namespace stallscope {

// The editors of the request's own parts. Each keeps itself in step with the draft.

/// The URL's query as a table.
QWidget *makeQueryEditor(Draft &draft);
/// The user's headers, and beneath them those that are sent unasked.
QWidget *makeHeadersEditor(Draft &draft);
/// For `vars` or `capture`.
QWidget *makeNamedEditor(Draft &draft, const QString &table, const QString &title, const QString &hint);
QWidget *makeAuthEditor(Draft &draft);
/// Picks the scenarios that run first.
QWidget *makeNeedsEditor(Draft &draft, const OpenWorkspace &workspace);
QPlainTextEdit *makeTextEditor(Draft &draft, const Setting &setting);

} // namespace stallscope
