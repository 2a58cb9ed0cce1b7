/* Each tests/fuzz/NAME_fuzz.c is a libFuzzer target, with its seeds in seeds/NAME/. */
#pragma once

#include <hetman/import.h>

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Whatever the bytes, they are refused as bad input or give an army file that imports again. */
static inline int fuzz_import_with(const void *data, size_t size, const char *name, const hm_import_options *options)
{
    hm_error *error = NULL;
    hm_import *import = hm_import_read(&(hm_import_source){name, size > 0 ? data : "", size}, options, &error);
    if (import ? error != NULL : !error || !hm_error_is_bad_input(error))
        abort();
    hm_error_free(error);
    for (hm_format format = HM_TEXT; import && format <= HM_JSON; format++) {
        char *text = hm_import_describe(import, format);
        hm_import *again =
            hm_import_data(text, strlen(text), format == HM_TEXT ? "army.yaml" : "army.json", NULL, NULL);
        if (!again)
            abort();
        hm_import_free(again);
        hm_free(text);
    }
    hm_import_free(import);
    return 0;
}

static inline int fuzz_import(const uint8_t *data, size_t size, const char *name)
{
    return fuzz_import_with(data, size, name, NULL);
}
