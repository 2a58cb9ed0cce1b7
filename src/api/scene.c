#include <hetman/scene.h>

#include "api/bridge.h"
#include "engine/wording/translate.h"
#include "session/scene/scene.h"

static bool require_seat(const hm_game *game, hm_seat number, Seat *seat, hm_error **error)
{
    return seat_numbered(game, number, seat) || refuse_at(as_gerror(error), NOWHERE, _("There is no such seat."));
}

int64_t hm_game_revision(const hm_game *game)
{
    return game_revision(as_game(game));
}

void hm_game_count_like(hm_game *game, const hm_game *other)
{
    as_game(game)->revision_base = as_game(other)->revision_base;
}

int64_t hm_game_seat_revision(const hm_game *game, hm_seat seat)
{
    Seat at;
    return require_seat(game, seat, &at, NULL) ? seat_revision(as_game(game), at) : -1;
}

bool hm_game_orders_are_recent(const hm_game *game, hm_seat seat, int64_t revision)
{
    Seat at;
    return seat_numbered(game, seat, &at) && revision >= orders_revision(as_game(game), at) &&
           revision <= seat_revision(as_game(game), at);
}

char *hm_game_scene(const hm_game *game, hm_seat seat, int64_t log_epoch, size_t log_from, hm_error **error)
{
    Seat at;
    return require_seat(game, seat, &at, error)
               ? if_log_was_read(game, json_finish(game_scene(as_game(game), at, log_epoch, log_from)), error)
               : NULL;
}

char *hm_game_outline(const hm_game *game, hm_seat seat, hm_error **error)
{
    Seat at;
    return require_seat(game, seat, &at, error) ? json_finish(game_outline(as_game(game), at)) : NULL;
}

char *hm_game_reach(const hm_game *game, const char *side, const char *unit, hm_error **error)
{
    Seat seat;
    json_t *reach =
        find_commander(game, side, &seat, error) ? unit_reach(as_game(game), seat, unit, as_gerror(error)) : NULL;
    return reach ? json_finish(reach) : NULL;
}

char *hm_game_try(const hm_game *game, const char *side, const char *order, hm_error **error)
{
    Seat seat;
    return find_commander(game, side, &seat, error) ? json_finish(order_trial(as_game(game), seat, order)) : NULL;
}

char *hm_game_replay(const hm_game *game, hm_seat seat, hm_error **error)
{
    Seat at;
    return require_seat(game, seat, &at, error)
               ? if_log_was_read(game, json_finish(game_replay(as_game(game), at.side)), error)
               : NULL;
}

char *hm_replay_page(const char *replay, hm_error **error)
{
    return replay_page(replay, as_gerror(error));
}

/* So that a slip of the hand cannot put a page in the place of a scenario. */
static bool check_page_name(const char *path, hm_error **error)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    return g_str_has_suffix(lower, ".html") || g_str_has_suffix(lower, ".htm") ||
           refuse_at(as_gerror(error), NOWHERE, _("The name of a report must end in .html, and '%s' does not."), path);
}

static bool write_page(const char *replay, const char *path, hm_error **error)
{
    g_autofree char *page = replay ? hm_replay_page(replay, error) : NULL;
    return page && result_write(path, page, strlen(page), error);
}

bool hm_game_write_page(const hm_game *game, const char *side, const char *path, hm_error **error)
{
    Seat seat;
    if (!find_seat(game, side, &seat, error) || !is_other_file(game, path, error) || !check_page_name(path, error))
        return false;
    g_autofree char *replay = if_log_was_read(game, json_finish(game_replay(as_game(game), seat.side)), error);
    return write_page(replay, path, error);
}

bool hm_battle_write_page(const hm_battle *battle, const char *side, const char *path, hm_error **error)
{
    g_autofree char *replay = check_page_name(path, error) ? hm_battle_replay(battle, side, error) : NULL;
    return write_page(replay, path, error);
}

char *hm_scenario_scene(const hm_scenario *scenario, G_GNUC_UNUSED hm_error **error)
{
    return json_finish(scenario_scene(as_loaded(scenario)));
}

char *hm_scenario_preview(const hm_scenario *scenario, hm_seat seat)
{
    int32_t side = seat == HM_SEAT_UMPIRE ? NO_SIDE : (size_t)seat < SIDES ? (int32_t)seat : SPECTATOR;
    return json_finish(scenario_preview(as_loaded(scenario), side));
}
