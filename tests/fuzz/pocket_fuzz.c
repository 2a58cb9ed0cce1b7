/* An input's first byte picks an export of 0.2.0's offline page, and each five after it make one edit. */
#include "edits.h"
#include "fuzz.h"

#include <hetman/pocket.h>

static const char *const FIXTURES[] = {"tests/fixtures/pocket/games-0.2.0.json",
                                       "tests/fixtures/pocket/dealt-0.2.0.json"};
static json_t *exports[G_N_ELEMENTS(FIXTURES)];

static void set_up(void)
{
    values_by_name = json_object();
    for (size_t index = 0; index < G_N_ELEMENTS(FIXTURES); index++) {
        exports[index] = json_load_file(FIXTURES[index], 0, NULL);
        g_assert_nonnull(exports[index]);
        remember_values_in(exports[index]);
    }
}

/* A game that is made must pass the checks of an import, or it could not be restored from a backup. */
static void make_game(const hm_pocket *pocket, size_t index)
{
    hm_error *error = NULL;
    hm_game *game = hm_pocket_game(pocket, index, NULL, &error);
    g_assert_true(!game != !error);
    excuse(&error);
    if (!game)
        return;
    look_at(game);
    g_autofree char *text = hm_game_export(game, NULL, NULL);
    g_autoptr(Json) export = json_loads(text, 0, NULL);
    g_autoptr(GError) fault = NULL;
    hm_game_close((hm_game *)game_import(&(LongJson){export}, NULL, &fault));
    g_assert_no_error(fault);
    hm_game_close(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!values_by_name)
        set_up();
    if (size == 0)
        return 0;
    g_autoptr(Json) export = json_deep_copy(exports[data[0] % G_N_ELEMENTS(FIXTURES)]);
    for (size_t index = 0; index < (size - 1) / sizeof(Edit); index++)
        make_edit(export, ((const Edit *)(data + 1))[index]);
    g_autofree char *text = json_dumps(export, 0);
    hm_error *error = NULL;
    hm_pocket *pocket = hm_pocket_parse(text, &error);
    excuse(&error);
    for (size_t index = 0; pocket && hm_pocket_name(pocket, index); index++)
        make_game(pocket, index);
    hm_pocket_close(pocket);
    return 0;
}
