#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char LIST[] = "Host\nWarhammer, Fen\n\n5 Riders, A, B (3), Shield - 50\nRider 4 3 3 3 3 1 3 1 7\n"
                               "Pony 8 3 0 3 3 1 3 1 5\nReeve, C of B, A - 40\nReeve 4 5 4 4 4 2 4 2 8\n";
    const hm_import_source mapping = {"mapping.yaml", size > 0 ? (const void *)data : "", size};
    return fuzz_import_with(LIST, sizeof LIST - 1, "list.txt",
                            &(hm_import_options){.mappings = &mapping, .mapping_count = 1});
}
