#include <hetman/battle.h>
#include <hetman/scene.h>

#include "api/bridge.h"
#include "engine/wording/translate.h"
#include "formats/staffs.h"
#include "render/battle.h"
#include "session/scene/scene.h"
#include "studies/lineup.h"

struct hm_battle {
    const LoadedScenario *loaded;
    Battle battle;
    int64_t inputs; /* played so far */
    Seed seed;      /* of its dice */
    Seed label;     /* what it was asked for by */
    Staff staffs[SIDES];
    StaffPlayers players;
    void *workspace;
    Chronicle chronicle;
    LoadedScenario *swapped; /* if swapped */
};

static hm_battle *begin_unheard(const LoadedScenario *loaded, const Staff staffs[SIDES], Seed seed)
{
    hm_battle *battle = g_new0(hm_battle, 1);
    battle->loaded = loaded;
    battle->battle = opening_copy(loaded);
    battle->workspace = g_malloc(player_workspace_size(&loaded->opening));
    battle->seed = battle->label = seed;
    for (int32_t side = 0; side < SIDES; side++)
        battle->staffs[side] = without_people(staffs[side]);
    staffs_start(&battle->players, &battle->battle, staffs, seed, battle->workspace);
    return battle;
}

static hm_battle *begin(const LoadedScenario *loaded, Seed seed)
{
    hm_battle *battle = begin_unheard(loaded, loaded->staffs, seed);
    chronicle_attach(&battle->chronicle, &battle->battle, loaded->centimetres);
    return battle;
}

hm_battle *hm_battle_new(const hm_scenario *scenario, uint64_t seed, uint32_t number)
{
    return begin(as_loaded(scenario), (Seed){seed, number});
}

hm_battle *hm_battle_new_swapped(const hm_scenario *scenario, uint64_t seed, uint32_t number, hm_error **error)
{
    LoadedScenario *swapped = scenario_swapped(as_loaded(scenario), (int32_t)(number % ARRANGEMENTS), as_gerror(error));
    if (!swapped)
        return NULL;
    hm_battle *battle = begin(swapped, swapped_seed(seed, number));
    battle->label.battle = number;
    battle->swapped = swapped;
    return battle;
}

void hm_battle_free(hm_battle *battle)
{
    if (!battle)
        return;
    chronicle_clear(&battle->chronicle);
    g_free(battle->battle.state);
    g_free(battle->workspace);
    scenario_free(battle->swapped);
    g_free(battle);
}

bool hm_battle_play_through(hm_battle *battle, int32_t turn, hm_error **error)
{
    const State *state = battle->battle.state;
    if (!require_seed(battle->label.value, error) || !scenario_plays_itself(battle->battle.scenario, as_gerror(error)))
        return false;
    while (!hm_battle_is_over(battle) && (turn == 0 ? !state->begun : state->turn <= turn)) {
        if (!staffs_play_one_input(&battle->battle, &battle->players, battle->seed))
            return fail_with(as_gerror(error), _("A player gave an illegal order. This is a fault in Hetman."));
        battle->inputs++;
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
    return view_for(battle, side, &view, error) && image_format_of(path, &format, as_gerror(error)) &&
           picture_write(path, battle_map(view, battle->chronicle.centimetres, format, as_gerror(error)), error);
}

/* The battle is played again, so that one which nobody replays pays nothing for it. */
char *hm_battle_replay(const hm_battle *battle, const char *side, hm_error **error)
{
    View view;
    if (!view_for(battle, side, &view, error))
        return NULL;
    const LoadedScenario *loaded = battle->loaded;
    hm_battle *again = begin_unheard(loaded, battle->staffs, battle->seed);
    g_auto(Story) story;
    story_start(&story, view, &loaded->opening, 0);
    story_listen(&story, &again->battle, loaded->centimetres);
    for (int64_t input = 0; input < battle->inputs; input++)
        staffs_play_one_input(&again->battle, &again->players, again->seed);
    hm_battle_free(again);
    story_finish(&story);
    json_t *setting = setting_json(loaded, battle->staffs);
    json_object_update_new(setting, json_pack("{sIsI}", "seed", (json_int_t)battle->label.value, "battle",
                                              (json_int_t)battle->label.battle));
    return json_finish(replay_json(&story, &loaded->opening, setting));
}
