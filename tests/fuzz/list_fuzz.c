#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char BOOK[] = "units: [{name: Reeve, melee: 5, armour: heavy, mount: {name: Pony, melee: 2}}]";
    const hm_import_source profiles = {"book.yaml", BOOK, sizeof BOOK - 1};
    return fuzz_import_with(data, size, "list.txt",
                            &(hm_import_options){.profiles = size % 2 ? &profiles : NULL, .stock_profiles = true});
}
