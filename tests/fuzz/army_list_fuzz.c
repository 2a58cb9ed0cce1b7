#include "fuzz.h"

#include <hetman/army_list.h>

/* A list is refused as bad input, or fills an army that is legal when it is read back by the list that it remembers. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    hm_error *error = NULL;
    const hm_import_source list = {"list.yaml", size > 0 ? (const void *)data : "", size};
    hm_builder *builder = hm_builder_new(&(hm_builder_options){.list = &list, .points = 500}, &error);
    if (builder) {
        hm_free(hm_builder_list(builder, HM_TEXT));
        hm_free(hm_builder_list(builder, HM_JSON));
    }
    if (builder && hm_builder_fill(builder, size, &error)) {
        char *text = hm_builder_army(builder, HM_TEXT);
        const hm_import_source army = {"army.yaml", text, strlen(text)};
        hm_builder *again = hm_builder_new(&(hm_builder_options){.army = &army}, NULL);
        if (!again || !hm_builder_is_legal(again))
            abort();
        hm_builder_free(again);
        hm_free(text);
    } else if (!error || !hm_error_is_bad_input(error)) {
        abort();
    }
    hm_error_free(error);
    hm_builder_free(builder);
    return 0;
}
