#include "ui/window/manual_window.h"

#include "core/base/files.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QDir>
#include <QListWidget>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace stallscope {

namespace {

/// Qt's Markdown leaves no room in tables, or above headings.
void loosen(QTextBrowser &page)
{
    for (QTextFrame *frame : page.document()->rootFrame()->childFrames()) {
        QTextTableFormat format = frame->frameFormat().toTableFormat();
        format.setBorderCollapse(true);
        format.setBorderBrush(lineColour(page.palette()));
        format.setCellPadding(5);
        format.setTopMargin(8);
        format.setBottomMargin(8);
        frame->setFrameFormat(format);
    }
    for (QTextBlock block = page.document()->begin().next(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
            format.setTopMargin(20);
            QTextCursor(block).setBlockFormat(format);
        }
    }
}

/// The tutorial, then the guides and the reference as the README's tables list them, then the rest.
QStringList chapterFiles()
{
    QStringList files{"tutorial.md"};
    const QString readme = QString::fromUtf8(*readFile(":/README.md", mebibyte));
    for (const auto &link : QRegularExpression(R"(\| \[[^\]]*\]\(docs/([\w-]+\.md)\))").globalMatch(readme))
        files << link.captured(1);
    files << QDir(":/docs").entryList({"*.md"});
    files.removeDuplicates();
    return files;
}

} // namespace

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
    for (const QString &file : chapterFiles())
        (new QListWidgetItem(QString::fromUtf8(*readFile(":/docs/" + file, mebibyte)).section('\n', 0, 0).mid(2),
                             chapters))
            ->setData(Qt::UserRole, "qrc:/docs/" + file);
    QSplitter *splitter = makeSplitter(Qt::Horizontal, "manualSplitter", chapters, page, {260, 900});
    splitter->setStretchFactor(1, 1);
    makeColumn(this, {splitter});
    connect(chapters, &QListWidget::currentItemChanged, page,
            [page](const QListWidgetItem *item) { page->setSource(item->data(Qt::UserRole).toString()); });
    connect(page, &QTextBrowser::sourceChanged, page, [page] { loosen(*page); });
    chapters->setCurrentRow(0);
}

} // namespace stallscope
