#include "fuzz.h"

#include "formats/yaml.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(Document) document = document_new();
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    const Node *root = yaml_read(document, bytes, "any.yaml", &error);
    if (!root == !error)
        abort();
    return root ? fuzz_import(data, size, "army.yaml") : 0;
}
