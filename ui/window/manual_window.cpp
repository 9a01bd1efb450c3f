#include "ui/window/manual_window.h"

#include "core/base/files.h"
#include "ui/common/widgets.h"

#include <QDir>
#include <QListWidget>
#include <QTextBrowser>

namespace stallscope {

ManualWindow::ManualWindow(QWidget *parent) : QWidget(parent, Qt::Window)
{
    setWindowTitle(tr("Manual"));
    resize(parent->size() * 0.85);
    auto *page = new QTextBrowser;
    name(page, "manual", windowTitle());
    page->setFrameShape(QFrame::NoFrame);
    page->setOpenExternalLinks(true);
    page->document()->setDocumentMargin(18);
    auto *chapters = new QListWidget;
    name(chapters, "chapters", tr("Chapters"));
    chapters->setFrameShape(QFrame::NoFrame);
    chapters->setSpacing(2);
    for (const QString &file : QStringList("using.md") + QDir(":/docs").entryList({"*.md"}).filter(QRegularExpression(R"(\A(?!using\.))")))
        (new QListWidgetItem(QString::fromUtf8(*readFile(":/docs/" + file, mebibyte)).section('\n', 0, 0).mid(2), chapters))->setData(Qt::UserRole, "qrc:/docs/" + file);
    QSplitter *splitter = makeSplitter(Qt::Horizontal, "manualSplitter", chapters, page, {260, 900});
    splitter->setStretchFactor(1, 1);
    makeColumn(this, {splitter});
    connect(chapters, &QListWidget::currentItemChanged, page, [page](const QListWidgetItem *item) { page->setSource(item->data(Qt::UserRole).toString()); });
    chapters->setCurrentRow(0);
}

} // namespace stallscope
