#pragma once

#include <QIcon>

namespace stallscope {

enum class Icon {
    Home,
    Globe,
    Terminal,
    Pulse,
    File,
    Bars,
    Clock,
    Book,
    Plus,
    Folder,
    Play,
    Import,
    Copy,
    LeftPane,
    ChevronDown
};

/// A line drawing, in the accent colour or else the dim one, that follows the theme.
QIcon iconOf(Icon icon, bool isAccented = false);

} // namespace stallscope
