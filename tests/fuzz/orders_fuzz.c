#include "fuzz.h"

#include <hetman/game.h>

static hm_game *game_in_progress(void)
{
    static hm_game *game;
    if (game)
        return game;
    hm_scenario *scenario = hm_scenario_load("river-crossing", NULL, NULL);
    game = hm_game_new(scenario, NULL, &(hm_game_options){.seed = &(uint64_t){1}}, NULL);
    hm_scenario_free(scenario);
    for (int side = 0; side < 2; side++)
        if (!hm_game_post(game, NULL, "all hold", NULL))
            abort();
    return game;
}

/* Orders are refused as bad input, or else accepted when they are posted too, and can be undone. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    hm_game *game = game_in_progress();
    char *text = strndup((const char *)data, size);
    hm_error *error = NULL;
    if (hm_game_check(game, NULL, text, &error)
            ? !hm_game_post(game, NULL, text, NULL) || !hm_game_undo(game, NULL, NULL)
            : !error || !hm_error_is_bad_input(error))
        abort();
    hm_error_free(error);
    free(text);
    return 0;
}
