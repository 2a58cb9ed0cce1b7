#include <hetman/battle.h>

#include "api/handles.h"
#include "battle/ruleset.h"
#include "formats/file.h"
#include "report/battle.h"
#include "studies/stage.h"
#include "wording/translate.h"

struct hm_battle {
    Battle battle;
    Seed seed;  /* of its dice */
    Seed label; /* what it was asked for by */
    Player players[SIDES];
    void *workspace;
    Chronicle chronicle;
    Stage *stage; /* if swapped */
};

static hm_battle *begin(const LoadedScenario *loaded, Seed seed)
{
    const Battle *opening = &loaded->opening;
    hm_battle *battle = g_new0(hm_battle, 1);
    battle->battle = battle_copy(opening, g_malloc(battle_size(opening->ruleset, opening->state->capacity)));
    battle->workspace = g_malloc(player_workspace_size(opening));
    battle->seed = battle->label = seed;
    for (int32_t side = 0; side < SIDES; side++)
        player_start(&battle->players[side], loaded->players[side], battle->seed, battle->workspace);
    chronicle_attach(&battle->chronicle, &battle->battle, loaded->centimetres);
    return battle;
}

hm_battle *hm_battle_new(const hm_scenario *scenario, uint64_t seed, uint32_t number)
{
    return begin(as_loaded(scenario), (Seed){seed, number});
}

hm_battle *hm_battle_new_swapped(const hm_scenario *scenario, uint64_t seed, uint32_t number, hm_error **error)
{
    Stage *stage = stage_new(as_loaded(scenario), (int32_t)(number % ARRANGEMENTS), as_gerror(error));
    if (!stage)
        return NULL;
    hm_battle *battle = begin(&stage->loaded, swapped_seed(seed, number));
    battle->label.battle = number;
    battle->stage = stage;
    return battle;
}

void hm_battle_free(hm_battle *battle)
{
    if (!battle)
        return;
    chronicle_clear(&battle->chronicle);
    g_free(battle->battle.state);
    g_free(battle->workspace);
    stage_free(battle->stage);
    g_free(battle);
}

bool hm_battle_play_through(hm_battle *battle, int32_t turn, hm_error **error)
{
    const State *state = battle->battle.state;
    if (!scenario_plays_itself(battle->battle.scenario, as_gerror(error)))
        return false;
    while (!hm_battle_is_over(battle) && (turn == 0 ? !state->begun : state->turn <= turn)) {
        if (!play_one_input(&battle->battle, battle->players, battle->seed)) {
            g_set_error_literal(as_gerror(error), PROBLEM, PROBLEM_SYSTEM,
                                _("A player gave an illegal order. This is a fault in Hetman."));
            return false;
        }
    }
    return true;
}

bool hm_battle_play(hm_battle *battle, hm_error **error)
{
    return hm_battle_play_through(battle, INT32_MAX, error);
}

bool hm_battle_is_over(const hm_battle *battle)
{
    return battle->battle.state->waiting == BATTLE_OVER;
}

const char *hm_battle_winner(const hm_battle *battle)
{
    int32_t winner = battle->battle.state->winner;
    return winner == NO_SIDE ? NULL : battle->battle.scenario->sides[winner].name;
}

static bool view_for(const hm_battle *battle, const char *side, View *view, hm_error **error)
{
    *view =
        (View){&battle->battle, side ? side_named(battle->battle.scenario, side, NOWHERE, as_gerror(error)) : NO_SIDE};
    return !side || view->side != NO_SIDE;
}

char *hm_battle_report(const hm_battle *battle, const char *side, hm_format format, hm_error **error)
{
    View view;
    if (!view_for(battle, side, &view, error))
        return NULL;
    return format == HM_JSON ? json_finish(battle_json(view, &battle->chronicle, battle->label))
                             : battle_text(view, &battle->chronicle, battle->label);
}

bool hm_battle_draw(const hm_battle *battle, const char *side, const char *path, hm_error **error)
{
    View view;
    ImageFormat format;
    if (!view_for(battle, side, &view, error) || !image_format_of(path, &format, as_gerror(error)))
        return false;
    g_autoptr(GBytes) image = battle_map(view, battle->chronicle.centimetres, format, as_gerror(error));
    return image && file_write(path, g_bytes_get_data(image, NULL), g_bytes_get_size(image), as_gerror(error));
}
