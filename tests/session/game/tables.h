/* Shorthands for games that are kept by hand beside a real table. */
#pragma once

#include "session/game/games.h"

#include <hetman/table.h>

G_GNUC_PRINTF(2, 3) static inline hm_game *table_game(uint64_t seed, const char *format, ...)
{
    static int count;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *name = g_strdup_printf("table%d.game", count++);
    hm_error *error = NULL;
    hm_scenario *scenario = hm_scenario_parse(text, "test", NULL, &error);
    assert_no_error(error);
    hm_game *game = hm_game_new(scenario, scratch_file(name, NULL), &(hm_game_options){.seed = &seed}, &error);
    assert_no_error(error);
    hm_scenario_free(scenario);
    return game;
}

/* Takes the reply of a call that must have been granted. */
static inline json_t *granted_json(char *reply, hm_error *const *error)
{
    assert_no_error(*error);
    json_t *json = parse_json(reply);
    hm_free(reply);
    return json;
}

static inline void assert_overruling_refused(hm_game *game, const char *commands, const char *cause)
{
    hm_error *error = NULL;
    assert_false(hm_game_overrule(game, commands, &error));
    assert_error_says(&error, cause);
}
