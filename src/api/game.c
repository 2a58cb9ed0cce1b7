/* A saved game: its orders, dice and reports. */
#include "session/game/game.h"
#include "api/bridge.h"
#include "engine/wording/translate.h"
#include "render/battle.h"
#include "session/game/commanders.h"
#include "session/game/dice.h"
#include "session/game/report.h"
#include "session/game/typed_orders.h"
#include "session/miniatures/table.h"

bool read_game_options(const hm_game_options *given, GameOptions *options, hm_error **error)
{
    *options = given ? (GameOptions){given->players, given->seed, given->own_dice} : (GameOptions){0};
    return !given || (require_unreserved(given, error) && (!given->seed || require_seed(*given->seed, error)));
}

hm_game *hm_game_new(const hm_scenario *scenario, const char *path, const hm_game_options *options, hm_error **error)
{
    GameOptions chosen;
    if (!read_game_options(options, &chosen, error))
        return NULL;
    return (hm_game *)game_create(as_loaded(scenario), chosen, path, as_gerror(error));
}

hm_game *hm_game_open(const char *path, hm_error **error)
{
    return (hm_game *)game_open(path, as_gerror(error));
}

void hm_game_close(hm_game *game)
{
    game_close(as_game(game));
}

bool hm_game_refresh(hm_game *game, hm_error **error)
{
    return game_refresh(as_game(game), as_gerror(error));
}

hm_wait hm_game_waits_for(const hm_game *game)
{
    Waiting waiting = as_game(game)->battle.state->waiting;
    return waiting == BATTLE_OVER ? HM_WAIT_NOTHING : waiting == WAITING_FOR_ROLL ? HM_WAIT_DICE : HM_WAIT_ORDERS;
}

const char *hm_game_side(const hm_game *game, int index)
{
    return index >= 0 && index < SIDES ? side_name(as_game(game), index) : NULL;
}

const char *hm_game_awaited_side(const hm_game *game)
{
    return hm_game_side(game, game_awaited_side(as_game(game)));
}

bool hm_game_side_is_human(const hm_game *game, int index)
{
    return hm_game_side(game, index) && side_has_people(as_game(game), index);
}

bool find_seat(const hm_game *game, const char *name, Seat *seat, hm_error **error)
{
    *seat = UMPIRE_SEAT;
    return !name || seat_named(as_game(game), name, seat, as_gerror(error));
}

bool hm_game_has_side(const hm_game *game, const char *side, hm_error **error)
{
    return find_seat(game, side, &(Seat){0}, error);
}

/* A game with miniatures takes plans, even in the computer's turn. */
static bool find_author(const hm_game *game, const char *name, Seat *seat, hm_error **error)
{
    if (!find_seat(game, name, seat, error))
        return false;
    if (hm_game_waits_for(game) == HM_WAIT_ORDERS)
        *seat = acting_seat(as_game(game), *seat);
    if (seat->side == NO_SIDE && at_table(as_game(game)) && sole_person(as_game(game)))
        *seat = sole_person(as_game(game))->seat;
    if (seat->side != NO_SIDE)
        return true;
    g_autofree char *waiting = waiting_text(as_game(game), UMPIRE_SEAT);
    return refuse_at(as_gerror(error), NOWHERE, "%s", waiting);
}

bool find_commander(const hm_game *game, const char *name, Seat *seat, hm_error **error)
{
    return takes_orders(as_game(game), as_gerror(error)) && find_author(game, name, seat, error);
}

bool seat_numbered(const hm_game *game, hm_seat number, Seat *seat)
{
    static const Seat USUAL[HM_SEAT_WINGS] = {{0}, {1}, {NO_SIDE}, {SPECTATOR}};
    _Static_assert(HM_SEAT_LIMIT - HM_SEAT_WINGS == SIDES * (MAX_WINGS - 1), "every wing can have a seat");
    size_t index = (size_t)number - HM_SEAT_WINGS + SIDES;
    if ((size_t)number < HM_SEAT_WINGS)
        *seat = USUAL[number];
    else if (index < (size_t)as_game(game)->commander_count)
        *seat = as_game(game)->commanders[index].seat;
    else
        return false;
    return true;
}

bool hm_game_commander(const hm_game *game, hm_seat seat, hm_commander *commander)
{
    Seat at;
    const Commander *found = seat_numbered(game, seat, &at) ? commander_at(as_game(game), at) : NULL;
    if (!found)
        return false;
    const Wing *wing = &as_game(game)->battle.scenario->sides[at.side].wings[at.wing];
    *commander = (hm_commander){found->name, at.wing == NO_WING ? NULL : wing->name, at.side, found->human,
                                is_awaited(as_game(game), found)};
    return true;
}

const char *hm_game_solo_player(const hm_game *game)
{
    const Commander *person = sole_person(as_game(game));
    return person ? person->name : NULL;
}

bool hm_game_may_roll(const hm_game *game, const char *side, hm_error **error)
{
    Seat seat;
    if (!find_seat(game, side, &seat, error))
        return false;
    if (!side || hm_game_waits_for(game) != HM_WAIT_DICE || !hm_game_awaited_side(game) ||
        is_awaited(as_game(game), commander_at(as_game(game), seat)))
        return true;
    g_autofree char *awaited = awaited_titles(as_game(game), seat.side);
    return refuse_at(as_gerror(error), NOWHERE, _("That roll is for %s to make."), awaited);
}

bool hm_game_post(hm_game *game, const char *side, const char *orders, hm_error **error)
{
    Seat seat;
    return find_author(game, side, &seat, error) &&
           game_give_orders(as_game(game), seat, orders, true, as_gerror(error));
}

bool hm_game_order(hm_game *game, const char *side, const char *orders, hm_error **error)
{
    Seat seat;
    return find_author(game, side, &seat, error) &&
           game_give_orders(as_game(game), seat, orders, false, as_gerror(error));
}

bool hm_game_check(const hm_game *game, const char *side, const char *orders, hm_error **error)
{
    Seat seat;
    g_auto(TypedOrders) draft = {0};
    return find_author(game, side, &seat, error) &&
           typed_orders_read(&draft, as_game(game), seat, orders, as_gerror(error));
}

char *hm_game_odds(const hm_game *game, const char *side, const char *order, hm_format format, hm_error **error)
{
    Seat seat;
    if (!find_commander(game, side, &seat, error))
        return NULL;
    return in_format(game_odds(as_game(game), seat, order, as_gerror(error)), format, odds_text);
}

char *hm_game_hint(const hm_game *game, const char *side, const char *level, hm_format format, hm_error **error)
{
    Seat seat;
    if (!find_commander(game, side, &seat, error))
        return NULL;
    return in_format(game_hint(as_game(game), seat, level, as_gerror(error)), format, hint_text);
}

bool hm_game_enter_dice(hm_game *game, const int32_t *faces, size_t count, hm_error **error)
{
    return game_enter_faces(as_game(game), faces, count, as_gerror(error));
}

bool hm_game_enter_result(hm_game *game, int32_t result, hm_error **error)
{
    return game_enter_result(as_game(game), result, as_gerror(error));
}

bool hm_game_overrule(hm_game *game, const char *commands, hm_error **error)
{
    return hm_game_overrule_as(game, NULL, commands, error);
}

bool hm_game_overrule_as(hm_game *game, const char *side, const char *commands, hm_error **error)
{
    Seat seat;
    return find_seat(game, side, &seat, error) && game_overrule(as_game(game), seat, commands, as_gerror(error));
}

bool hm_game_undo(hm_game *game, const char *side, hm_error **error)
{
    Seat seat;
    return find_seat(game, side, &seat, error) && game_undo(as_game(game), seat, as_gerror(error));
}

static void write_part(Page *page, const Game *game, Seat seat, hm_game_part part)
{
    g_autofree char *waiting = waiting_text(game, seat);
    /* News for no side is also what the player who starts a game for two is shown. */
    if (part == HM_GAME_LOG || (part == HM_GAME_NEWS && game->news_from == 0))
        brief_reader(page, game, part == HM_GAME_NEWS && seat.side == NO_SIDE ? SPECTATOR : seat.side);
    if (part == HM_GAME_REPORT)
        write_report(page, game, seat);
    else if (part == HM_GAME_OPTIONS)
        write_options(page, game, seat);
    else if (part == HM_GAME_MAP)
        write_text_map(page, seat_view(game, seat));
    else if (part == HM_GAME_LUCK)
        write_luck(page, game, seat.side);
    else if (part != HM_GAME_WAITING)
        write_log(page, game, seat.side, part == HM_GAME_NEWS ? game->news_from : 0);
    if (part == HM_GAME_NEWS || part == HM_GAME_WAITING)
        page_paragraph(page, "%s", waiting);
}

static char *part_text(const Game *game, Seat seat, hm_game_part part, Markup markup)
{
    Page page = page_new(markup);
    write_part(&page, game, seat, part);
    return page_finish(&page);
}

/* A whole battle between two computers may be one piece of news. */
static char *with_events(json_t *json, const Game *game, int32_t side, size_t from)
{
    LongText writer = long_text_start(json, false);
    write_events(&writer, game, side, from);
    return long_text_finish(&writer);
}

static char *part_json(const Game *game, Seat seat, hm_game_part part)
{
    switch (part) {
    case HM_GAME_REPORT:
        return with_events(report_json(game, seat), game, seat.side, report_start(game, seat));
    case HM_GAME_WAITING:
        return json_finish(waiting_json(game, seat));
    case HM_GAME_OPTIONS:
        return json_finish(json_pack("{so}", "options", options_json(game, seat)));
    case HM_GAME_MAP:
        return json_finish(json_pack("{so}", "map", json_of_text(part_text(game, seat, part, MARKUP_NONE))));
    case HM_GAME_LUCK:
        return json_finish(luck_json(game, seat.side));
    default:
        return with_events(json_pack("{so}", "waiting", waiting_json(game, seat)), game, seat.side,
                           part == HM_GAME_NEWS ? game->news_from : 0);
    }
}

char *hm_game_show(const hm_game *game, const char *side, hm_game_part part, hm_style style, hm_error **error)
{
    Seat seat;
    if (!require_argument((unsigned)part <= HM_GAME_LUCK, "part", error) ||
        !require_argument((unsigned)style <= HM_STYLE_BBCODE, "style", error))
        return NULL;
    if (!find_seat(game, side, &seat, error) || (part == HM_GAME_MAP && !has_field(as_game(game)) &&
                                                 !refuse_at(as_gerror(error), NOWHERE, _("This game has no field."))))
        return NULL;
    Markup markup = style == HM_STYLE_MARKDOWN ? MARKUP_MARKDOWN
                    : style == HM_STYLE_BBCODE ? MARKUP_BBCODE
                                               : MARKUP_NONE;
    char *text =
        style == HM_STYLE_JSON ? part_json(as_game(game), seat, part) : part_text(as_game(game), seat, part, markup);
    return if_log_was_read(game, text, error);
}

char *if_log_was_read(const hm_game *game, char *text, hm_error **error)
{
    if (ledger_was_read(as_game(game)->log, as_gerror(error)))
        return text;
    g_free(text);
    return NULL;
}

bool is_other_file(const hm_game *game, const char *path, hm_error **error)
{
    return !store_is_file(as_game(game)->store, path) ||
           refuse_at(as_gerror(error), (Place){.file = path}, _("That is the game's own file."));
}

bool hm_game_draw(const hm_game *game, const char *side, const char *path, hm_error **error)
{
    Seat seat;
    ImageFormat format;
    if (!find_seat(game, side, &seat, error) || !image_format_of(path, &format, as_gerror(error)))
        return false;
    if (at_table(as_game(game)))
        return refuse_at(as_gerror(error), NOWHERE, _("This game has no field."));
    return is_other_file(game, path, error) &&
           picture_write(
               path,
               battle_map(seat_view(as_game(game), seat), as_game(game)->loaded->centimetres, format, as_gerror(error)),
               error);
}

char *hm_game_export(const hm_game *game, const char *side, hm_error **error)
{
    Seat seat;
    if (!find_seat(game, side, &seat, error))
        return NULL;
    return if_log_was_read(game, game_export(as_game(game), seat), error);
}

hm_game *hm_game_import(const char *export_path, const char *path, hm_error **error)
{
    g_auto(LongJson) export = {0};
    return export_read(&export, export_path, as_gerror(error)) ? (hm_game *)game_import(&export, path, as_gerror(error))
                                                               : NULL;
}

hm_game *hm_game_adopt(const char *source_path, const char *path, hm_error **error)
{
    return store_is_database(source_path) ? (hm_game *)game_adopt(source_path, path, as_gerror(error))
                                          : hm_game_import(source_path, path, error);
}

bool hm_game_includes(const hm_game *game, const hm_game *earlier)
{
    return game_includes(as_game(game), as_game(earlier));
}

char *hm_game_verify(const char *export_path, const char *hash, hm_format format, hm_error **error)
{
    g_auto(LongJson) export = {0};
    if (!export_read(&export, export_path, as_gerror(error)))
        return NULL;
    return in_format(export_verify(&export, hash, as_gerror(error)), format, verification_text);
}
