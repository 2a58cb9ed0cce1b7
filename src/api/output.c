#include "api/output.h"

#include "formats/file.h"
#include "store/store.h"
#include "wording/translate.h"

bool output_write(const char *path, const void *data, size_t size, hm_error **error)
{
    if (store_is_database(path))
        return refuse_at(as_gerror(error), (Place){.file = path},
                         _("This is a saved game or campaign, and will not be overwritten."));
    return file_write(path, data, size, as_gerror(error));
}
