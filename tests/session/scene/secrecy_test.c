/* Two games that differ only in what a seat cannot know look the same from it. */
#include "engine/battle/score.h"
#include "session/game/options.h"
#include "session/game/seat.h"
#include "session/scene/scenes.h"
#include "systems/medieval/play/sheet.h"

#include <hetman/examples.h>
#include <hetman/play.h>

#define WOODS(lurkers, card) \
    "{name: Woods, turns: 3, field: {width: 48, depth: 48}, first_turn: Crown," \
    " objectives: [{name: Shrine, at: [42, 42], points: 50}]," \
    " terrain: [{kind: forest, area: [[30, 22], [48, 22], [48, 48], [30, 48]]}], sides: [" \
    "{name: Crown, units: [{name: Riders, kind: cavalry, move: 8, models: 5, at: [36, 12]}," \
    " {name: Bows, models: 10, at: [10, 10], weapon: {kind: bow, range: 24, strength: 3}}]}," \
    "{name: Horde, units: [" lurkers " {name: Orcs, models: 20, at: [10, 28], card: " card "}]}]}"

#define MARCHES(plan) \
    "{name: Marches, rules: medieval, field: {width: 120, depth: 80}, first_turn: Crown, sides: [" \
    "{name: Crown, units: [{name: Foot, models: 20, at: [60, 10]}]}," \
    "{name: Order, units: [{name: Levy, models: 20, at: [30, 70], " plan "}," \
    " {name: Knights, arm: knights, models: 10, officer: true, at: [100, 70]}]}]}"

static json_t *all_shown_to(const hm_game *game, hm_seat seat)
{
    json_t *scene = scene_of(game, seat);
    json_t *shown = json_pack("[oo]", scene, answer_of(hm_game_replay(game, seat, NULL)));
    for_each_json (piece, seat == HM_SEAT_FIRST ? json_at(scene, "position.pieces") : NULL) {
        if (int_at(piece, "side") != 0)
            continue;
        g_autofree char *run = g_strdup_printf("run %s to 36,27", text_at(piece, "id"));
        json_array_append_new(shown, answer_of(hm_game_reach(game, "1", text_at(piece, "id"), NULL)));
        json_array_append_new(shown, answer_of(hm_game_try(game, "1", run, NULL)));
    }
    for (hm_game_part part = 0; seat == HM_SEAT_FIRST && part <= HM_GAME_LUCK; part++)
        for (hm_style style = HM_STYLE_TEXT; part != HM_GAME_NEWS && style <= HM_STYLE_JSON; style++)
            json_array_append_new(shown, json_of_text(hm_game_show(game, "1", part, style, NULL)));
    return shown;
}

static void assert_only_the_second_side_can_tell(const hm_game *one, const hm_game *other)
{
    for (hm_seat seat = 0; seat <= HM_SEAT_SPECTATOR; seat++) {
        g_autoptr(Json) first = all_shown_to(one, seat);
        g_autoptr(Json) second = all_shown_to(other, seat);
        if (seat == HM_SEAT_FIRST || seat == HM_SEAT_SPECTATOR)
            assert_same_json(first, second);
        else
            assert_false(json_equal(first, second));
    }
}

TEST(hidden_units_and_unshown_cards_leave_no_trace)
{
    g_autoptr(hm_game) one =
        new_game(WOODS("{name: Lurkers, models: 10, points: 80, at: [42, 42], hidden: true},", "QS"), NULL,
                 (hm_game_options){0});
    g_autoptr(hm_game) other = new_game(WOODS("{name: Wolves, models: 12, at: [36, 27], hidden: true},"
                                              "{name: Late, models: 10, arrives: {turn: 3}},",
                                              "2H"),
                                        NULL, (hm_game_options){0});
    assert_only_the_second_side_can_tell(one, other);

    g_autoptr(Json) all = scene_of(one, HM_SEAT_UMPIRE);
    g_autofree char *charge = g_strdup_printf("Riders: charge %s", id_named(all, "Lurkers"));
    g_autoptr(Json) real = answer_of(hm_game_try(one, "1", charge, NULL));
    g_autoptr(Json) unreal = answer_of(hm_game_try(other, "1", charge, NULL));
    assert_contains(string_at(real, "refusal"), "is in sight");
    assert_same_json(real, unreal);

    overrule(one, "set Lurkers morale=12\nresult Lurkers pass\nlosses Lurkers 6");
    g_autoptr(Json) scored = scene_of(one, HM_SEAT_UMPIRE);
    assert_near(number_at(scored, "position.scores.0"), 80 / 2.0, 0);
    assert_near(number_at(scored, "position.scores.1"), 50, 0);
    assert_true(hm_game_order(other, "2", "Orcs: never pursue; when charged retreat\nWolves: ambush", NULL));
    assert_only_the_second_side_can_tell(one, other);
    post(one, "Bows: march north 1");
    post(other, "Bows: march north 1");
    post(one, "Lurkers: march west 1");
    post(other, "all hold");
    assert_only_the_second_side_can_tell(one, other);
}

TEST(written_plans_and_orders_on_their_way_leave_no_trace)
{
    g_autoptr(hm_game) one = new_game(MARCHES("plan: hold"), NULL, (hm_game_options){0});
    g_autoptr(hm_game) other = new_game(MARCHES("plan: hold, plan_from: 5"), NULL, (hm_game_options){0});
    assert_only_the_second_side_can_tell(one, other);
    post(one, "all hold");
    post(other, "all hold");
    order(one, "Knights: march to 100,40");
    order(other, "Knights: march to 70,70");
    assert_only_the_second_side_can_tell(one, other);
    g_autoptr(Json) own = scene_of(one, HM_SEAT_SECOND);
    g_autoptr(Json) enemy = scene_of(one, HM_SEAT_FIRST);
    assert_non_null(json_object_get(piece_named(own, "Knights"), "states"));
    assert_null(json_object_get(piece_named(enemy, "Knights"), "states"));
}

static int exits_imagined_by(const hm_game *game, int32_t side)
{
    g_auto(Battle) known = imagine((View){&((const Game *)game)->battle, side});
    return side_goal(&known, 1, 0)->progress;
}

TEST(a_hint_does_not_count_the_enemies_that_left_unseen)
{
    g_autoptr(hm_game) game = new_game(
        "{first_turn: B, field: {width: 60, depth: 40}, victory: [{leave: north, side: B, units: 3}],"
        " terrain: [{kind: forest, area: [[30, 20], [60, 20], [60, 30], [30, 30]]}], sides: ["
        "{name: A, units: [{name: Foot, at: [30, 5]}]}, {name: B, units: [{name: Seen, at: [8, 37], facing: 0},"
        " {name: Unseen, at: [52, 37], facing: 0}, {name: Last, at: [20, 25]}]}]}",
        NULL, (hm_game_options){0});
    order(game, "Seen withdraw\nUnseen withdraw");
    assert_int_equal(exits_imagined_by(game, 1), 2);
    assert_int_equal(exits_imagined_by(game, 0), 1);
}

TEST(a_hint_does_not_know_what_the_enemy_has_heard_of_his_commander)
{
    enum { LEVY = 1 };
    g_autoptr(hm_game) game = new_game(MARCHES("plan: hold"), NULL, (hm_game_options){0});
    overrule(game, "add Order name=Duke models=5 traits=general at=10,75\nlosses Duke all");
    for (int32_t side = 0; side < SIDES; side++) {
        g_auto(Battle) known = imagine((View){&((const Game *)game)->battle, side});
        const MedievalSheet *sheet = unit_sheet(&known, LEVY);
        assert_string_equal(known.units[LEVY].name, "Levy");
        assert_int_equal(sheet->new_threats != 0, side == 1);
    }
}

TEST(a_spectator_is_not_told_of_a_solo_players_hidden_dice)
{
    const char *const players[] = {"2=human", "1=cards", NULL};
    g_autoptr(hm_game) game =
        new_game(WOODS("{name: Lurkers, models: 10, points: 80, at: [42, 42], hidden: true},", "QS"), NULL,
                 (hm_game_options){players, .own_dice = true});
    while (hm_game_waits_for(game) == HM_WAIT_DICE)
        assert_true(hm_game_enter_dice(game, (int32_t[]){1}, 1, NULL));
    overrule(game, "test Lurkers panic");
    g_autofree char *own = hm_game_scene(game, HM_SEAT_SECOND, 0, 0, NULL);
    g_autofree char *watched = hm_game_scene(game, HM_SEAT_SPECTATOR, 0, 0, NULL);
    assert_int_equal(hm_game_waits_for(game), HM_WAIT_DICE);
    assert_contains(own, "Waiting for 2D6");
    assert_lacks(watched, "Lurkers");
}

static void play_on(hm_game *game)
{
    hm_error *error = NULL;
    hm_play_delegate(game, NULL, &error);
    assert_no_error(error);
}

static void assert_each_side_could_tell_what_is_in_the_open(const hm_game *handle, int *open_count)
{
    const Battle *battle = &((const Game *)handle)->battle;
    g_autoptr(Json) watched = scene_of(handle, HM_SEAT_SPECTATOR);
    for (int32_t side = 0; side < SIDES; side++) {
        g_auto(Battle) known = imagine((View){battle, side});
        for_each_unit (id, battle) {
            bool shown = piece_named(watched, battle->units[id].name) != NULL;
            assert_true(!shown || view_knows((View){battle, side}, id));
            if (is_on_field(&battle->units[id]))
                assert_int_equal(shown, seat_knows(&known, SPECTATOR, id));
            *open_count += shown;
        }
    }
}

static void assert_revision_grew_if_the_scene_changed(const json_t *before, const json_t *after)
{
    assert_true(int_at(after, "revision") > int_at(before, "revision") || json_equal(before, after));
}

static void assert_every_seat_has_the_whole_result(const hm_game *game)
{
    g_autoptr(Json) whole = scene_of(game, HM_SEAT_UMPIRE);
    for (hm_seat seat = 0; seat <= HM_SEAT_SPECTATOR; seat++) {
        g_autoptr(Json) scene = scene_of(game, seat);
        g_autoptr(Json) replay = answer_of(hm_game_replay(game, seat, NULL));
        assert_same_json(json_at(scene, "position"), json_at(whole, "position"));
        assert_same_json(json_at(scene, "sheets"), json_at(whole, "sheets"));
        assert_int_equal(json_object_size(json_at(replay, "sheets")), json_object_size(json_at(whole, "sheets")));
    }
    g_autoptr(Json) all = answer_of(hm_game_export(game, NULL, NULL));
    g_autofree char *log = hm_game_show(game, NULL, HM_GAME_LOG, HM_STYLE_TEXT, NULL);
    for (int side = 0; side < SIDES; side++) {
        g_autoptr(Json) own = answer_of(hm_game_export(game, hm_game_side(game, side), NULL));
        g_autofree char *own_log = hm_game_show(game, hm_game_side(game, side), HM_GAME_LOG, HM_STYLE_TEXT, NULL);
        assert_same_json(json_at(own, "sides"), json_at(all, "sides"));
        assert_contains(own_log, g_strrstr(log, "\n\n")); /* the score, line by line */
    }
}

TEST(a_spectator_knows_nothing_new_to_either_side_until_all_get_the_whole_result)
{
    int open_count = 0;
    const char *examples[] = {"night-ambush", "river-crossing", "wagon-fort", "border-skirmish"};
    for (int index = 0; index < COUNT_OF(examples); index++) {
        g_autofree char *text = hm_example_text(examples[index], NULL);
        g_autoptr(hm_game) game = new_game(text, NULL, (hm_game_options){(const char *[]){"1=human", "2=human", NULL}});
        while (hm_game_waits_for(game) != HM_WAIT_NOTHING) {
            assert_each_side_could_tell_what_is_in_the_open(game, &open_count);
            hm_seat idle = g_str_equal(hm_game_awaited_side(game), hm_game_side(game, 0));
            g_autoptr(Json) before = scene_of(game, idle);
            play_on(game);
            g_autoptr(Json) after = scene_of(game, idle);
            assert_revision_grew_if_the_scene_changed(before, after);
        }
        assert_every_seat_has_the_whole_result(game);
    }
    assert_true(open_count > 50);
}

TEST(a_side_cannot_take_back_the_end_of_a_battle_or_a_look_at_the_enemy)
{
    g_autoptr(hm_game) game = new_game("{turns: 1, first_turn: B, field: {width: 60, depth: 60}, terrain: ["
                                       "{kind: building, area: [[26, 12], [34, 12], [34, 50], [26, 50]]}], sides: ["
                                       "{name: A, units: [{name: Scout, models: 1, move: 20, at: [24, 10]}]},"
                                       "{name: B, units: [{name: West, at: [20, 45]}, {name: East, at: [40, 45]}]}]}",
                                       NULL, (hm_game_options){0});
    post(game, "all hold");
    order(game, "Scout march to 36,10");
    assert_false(hm_game_undo(game, "A", NULL));
    assert_true(hm_game_undo(game, NULL, NULL));
    order(game, "Scout march west 1");
    assert_true(hm_game_undo(game, "A", NULL));
    order(game, "end");
    assert_int_equal(hm_game_waits_for(game), HM_WAIT_NOTHING);
    assert_false(hm_game_undo(game, "A", NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hidden_units_and_unshown_cards_leave_no_trace),
        cmocka_unit_test(written_plans_and_orders_on_their_way_leave_no_trace),
        cmocka_unit_test(a_hint_does_not_count_the_enemies_that_left_unseen),
        cmocka_unit_test(a_hint_does_not_know_what_the_enemy_has_heard_of_his_commander),
        cmocka_unit_test(a_spectator_is_not_told_of_a_solo_players_hidden_dice),
        cmocka_unit_test(a_spectator_knows_nothing_new_to_either_side_until_all_get_the_whole_result),
        cmocka_unit_test(a_side_cannot_take_back_the_end_of_a_battle_or_a_look_at_the_enemy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
