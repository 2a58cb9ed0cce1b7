#include "fuzz.h"

#include <hetman/game.h>

static hm_game *game_in_progress(void)
{
    static hm_scenario *scenario;
    scenario = scenario ? scenario : hm_scenario_load("river-crossing", NULL, NULL);
    hm_game *game = hm_game_new(scenario, NULL, &(hm_game_options){.seed = &(uint64_t){1}}, NULL);
    for (int side = 0; side < 2; side++)
        if (!hm_game_post(game, NULL, "all hold", NULL))
            abort();
    return game;
}

/* Orders are refused as bad input, or else accepted when they are posted too, and can be undone. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static hm_game *game;
    game = game ? game : game_in_progress();
    char *text = strndup((const char *)data, size);
    hm_error *error = NULL;
    if (hm_game_check(game, NULL, text, &error)) {
        if (!hm_game_post(game, NULL, text, NULL) || !hm_game_undo(game, NULL, NULL))
            abort();
        /* What is undone stays in the log, and would slow each later run. */
        hm_game_close(game);
        game = game_in_progress();
    } else if (!error || !hm_error_is_bad_input(error)) {
        abort();
    }
    hm_error_free(error);
    free(text);
    return 0;
}
