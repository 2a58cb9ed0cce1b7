/* A seat's game, or one battle of a simulation, to step through. */
#include "hosts/server/call.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_battle, hm_battle_free)

static void reply_page(HttpCall *call, char *replay)
{
    reply_download(call, TYPE_HTML, "report.html", replay ? hm_replay_page(replay, &call->error) : NULL);
    hm_free(replay);
}

static void game_replay(HttpCall *call)
{
    reply_text(call, TYPE_JSON, hm_game_replay(call->held->game, call->seat, &call->error));
}

static void game_report(HttpCall *call)
{
    reply_page(call, hm_game_replay(call->held->game, call->seat, &call->error));
}

static bool play_in_time(HttpCall *call, hm_battle *battle)
{
    int64_t deadline = g_get_monotonic_time() + call->server->limits.replay_microseconds;
    for (int32_t turn = 0; !hm_battle_is_over(battle); turn++) {
        if (call->server->stopping || g_get_monotonic_time() >= deadline)
            return refuse(call, STATUS_UNAVAILABLE,
                          _("That battle takes too long to play here. With Hetman installed on Linux, 'hetman "
                            "battle --report' can play it."));
        if (!hm_battle_play_through(battle, turn, &call->error))
            return false;
    }
    return true;
}

/* With `settings`, it is as a sweep had it at that point. */
static hm_scenario *scenario_given(HttpCall *call)
{
    g_auto(GameSource) source = {0};
    g_auto(GStrv) settings = optional_texts(call, "settings");
    if (!source_given(call, &source))
        return NULL;
    hm_subject subject = source_subject(&source);
    return *settings ? hm_sweep_point(&subject, (const char *const *)settings, &call->error)
                     : source_load_to_play(&source, &call->error);
}

#define BATTLE_FIELDS SOURCE_FIELDS " settings seed battle swap"

static char *play_battle(HttpCall *call)
{
    uint64_t seed = optional_seed(call);
    uint32_t number = (uint32_t)optional_number(call, "battle", 0, INT32_MAX, 0);
    bool swap = optional_flag(call, "swap");
    g_autoptr(hm_scenario) scenario = scenario_given(call);
    if (!scenario)
        return NULL;
    g_autoptr(hm_battle) battle =
        swap ? hm_battle_new_swapped(scenario, seed, number, &call->error) : hm_battle_new(scenario, seed, number);
    return battle && play_in_time(call, battle) ? hm_battle_replay(battle, NULL, &call->error) : NULL;
}

static void battle_replay(HttpCall *call)
{
    reply_text(call, TYPE_JSON, play_battle(call));
}

static void battle_report(HttpCall *call)
{
    reply_page(call, play_battle(call));
}

const HttpRoute replays_routes[] = {
    {"GET", "/api/seats/*/replay", FOR_SEATS, game_replay},
    {"GET", "/api/seats/*/report", FOR_SEATS, game_report},
    {"POST", "/api/replay", FOR_GUESTS, battle_replay, BODY_SCENARIO, .fields = BATTLE_FIELDS, .is_long = true},
    {"POST", "/api/report", FOR_GUESTS, battle_report, BODY_SCENARIO, .fields = BATTLE_FIELDS, .is_long = true},
    {0},
};
