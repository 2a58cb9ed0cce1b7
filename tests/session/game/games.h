/* Small games for the tests, and shorthands for playing them. */
#pragma once

#include "support/program.h"

#include <hetman/game.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_game, hm_game_close)

#define SKIRMISH \
    "{name: Skirmish, turns: 3, field: {width: 48, depth: 48}, first_turn: Crown," \
    " terrain: [{kind: forest, area: [[38, 38], [48, 38], [48, 48], [38, 48]]}], sides: [" \
    "{name: Crown, units: [{name: Spearmen, models: 20, at: [20, 10]}, {name: Spearmen 2, models: 10, at: [8, 10]}," \
    " {name: Łucznicy, models: 10, at: [30, 10], weapon: {kind: bow, range: 24, strength: 3}}," \
    " {name: 'Hit and Run [b]*x*', models: 5, at: [40, 4]}]}," \
    "{name: Horde, units: [{name: Ogres, models: 20, at: [20, 18]}, {name: Волки, models: 10, at: [30, 24]}," \
    " {name: Lurkers, models: 10, at: [43, 43], hidden: true, card: QS}]}]}"

static inline void assert_no_error(hm_error *error)
{
    if (error)
        fail_msg("%s", hm_error_message(error));
}

static inline hm_game *new_game(const char *text, const char *path, hm_game_options options)
{
    static const uint64_t SEED = 7;
    hm_error *error = NULL;
    options.seed = &SEED;
    hm_scenario *scenario = hm_scenario_parse(text, "test", NULL, &error);
    assert_no_error(error);
    hm_game *game = hm_game_new(scenario, path, &options, &error);
    assert_no_error(error);
    hm_scenario_free(scenario);
    return game;
}

static inline void post(hm_game *game, const char *orders)
{
    hm_error *error = NULL;
    hm_game_post(game, NULL, orders, &error);
    assert_no_error(error);
}

static inline void overrule(hm_game *game, const char *commands)
{
    hm_error *error = NULL;
    hm_game_overrule(game, commands, &error);
    assert_no_error(error);
}

static inline void assert_error_says(hm_error **error, const char *cause)
{
    assert_non_null(*error);
    assert_true(hm_error_is_bad_input(*error));
    assert_contains(hm_error_message(*error), cause);
    g_clear_pointer(error, hm_error_free);
}

static inline void assert_shows(const hm_game *game, const char *side, hm_game_part part, const char *wanted)
{
    g_autofree char *text = hm_game_show(game, side, part, HM_STYLE_TEXT, NULL);
    assert_contains(text, wanted);
}

static inline json_t *exported(const hm_game *game, const char *side)
{
    g_autofree char *text = hm_game_export(game, side, NULL);
    return parse_json(text);
}
