#include "app/commands.h"

#include "core/base/tr.h"

namespace stallscope {

Exit windowCommand(int, char **)
{
    return refuse({Tr::tr("the window needs a display and a build with STALLSCOPE_WINDOW; see --help")});
}

} // namespace stallscope
