#include "formats/army.h"

#include "formats/yaml.h"

Node *army_read(Document *document, const char *path, GPtrArray *warnings, GError **error)
{
    (void)warnings;
    return yaml_read_file(document, path, error);
}
