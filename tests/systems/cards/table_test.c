/* The cards alone, `rules: cards`, in a saved game. */
#include "session/game/tables.h"

#include <hetman/scene.h>

#define AGAINST(rules, more, units) \
    "{rules: " rules ", field: none, first_turn: 2, sides: [{name: You, units: none}, {name: Enemy, " more \
    " units: [" units "]}]}"
#define ENEMY(more, units) AGAINST("cards", more, units)
#define COURT "{name: Khan, worth: headquarters, card: 2D}, {name: Ogres, worth: heavy, card: 3D}, "

static json_t *deal(hm_game *game)
{
    hm_error *error = NULL;
    return granted_json(hm_game_deal(game, NULL, HM_JSON, &error), &error);
}

/* `answers` is such as "nny". */
static json_t *interview(hm_game *game, const char *unit, const char *answers)
{
    bool given[32];
    size_t count = strlen(answers);
    for (size_t index = 0; index < count; index++)
        given[index] = answers[index] == 'y';
    hm_error *error = NULL;
    return granted_json(hm_game_card_order(game, unit, given, count, NULL, HM_JSON, &error), &error);
}

static void assert_told(hm_game *game, const char *unit, const char *answers, const char *field, const char *wanted)
{
    g_autoptr(json_t) step = interview(game, unit, answers);
    assert_contains(string_at(step, field), wanted);
}

/* What the solo player's board has of a unit's role. */
static json_t *role_on_board(const hm_game *game, int index)
{
    hm_error *error = NULL;
    g_autoptr(json_t) scene = granted_json(hm_game_scene(game, HM_SEAT_FIRST, 0, 0, &error), &error);
    const char *id = string_at(json_array_get(json_at(scene, "position.pieces"), (size_t)index), "id");
    return json_incref(json_object_get(json_at(scene, "board.roles"), id));
}

static bool is_due(const hm_game *game, int index)
{
    g_autoptr(json_t) role = role_on_board(game, index);
    return json_is_true(json_at(role, "due"));
}

TEST(dealt_blind_no_card_comes_twice_but_to_a_joker_and_no_spade_to_one_that_cannot_shoot)
{
    g_autoptr(GString) units = g_string_new(NULL);
    for (int index = 0; index < 20; index++)
        g_string_append_printf(units, "{name: %s %d, shoots: %s}, ", index % 2 ? "Foot" : "Bows", index,
                               index % 2 ? "false" : "true");
    for (uint64_t seed = 0; seed < 20; seed++) {
        g_autoptr(hm_game) game = table_game(seed, ENEMY("cards: {deal: blind},", "%s"), units->str);
        g_autoptr(json_t) dealt = deal(game);
        g_autoptr(GHashTable) cards = g_hash_table_new(g_str_hash, g_str_equal);
        for (size_t index = 0; index < 20; index++) {
            const json_t *role = json_array_get(json_at(dealt, "roles"), index);
            g_hash_table_add(cards, (char *)string_at(role, "card"));
            assert_false(g_str_has_prefix(string_at(role, "unit"), "Foot") && strstr(string_at(role, "card"), "♠"));
        }
        g_autofree char *log = hm_game_show(game, NULL, HM_GAME_LOG, HM_STYLE_TEXT, NULL);
        g_auto(GStrv) between_jokers = g_strsplit(log, "With a joker", -1);
        assert_int_equal(g_hash_table_size(cards), 20 - (g_strv_length(between_jokers) - 1));
    }
}

TEST(bare_names_are_dealt_to_as_if_blind)
{
    for (uint64_t seed = 0; seed < 10; seed++) {
        g_autoptr(hm_game) plain = table_game(seed, ENEMY("", "{name: A}, {name: B}, {name: C}"));
        g_autoptr(hm_game) blind = table_game(seed, ENEMY("cards: {deal: blind},", "{name: A}, {name: B}, {name: C}"));
        g_autoptr(json_t) dealt = deal(plain);
        g_autoptr(json_t) wanted = deal(blind);
        assert_true(json_equal(json_at(dealt, "roles"), json_at(wanted, "roles")));
    }
}

TEST(a_club_guards_the_worthiest_picks_again_when_it_is_lost_and_at_last_plays_as_a_heart)
{
    g_autoptr(hm_game) game = table_game(1, ENEMY("", COURT "{name: Guard, card: 3C}"));
    json_decref(deal(game));
    assert_told(game, "Guard", "", "ward", "Khan");
    overrule(game, "set Guard ward=Ogres");
    assert_told(game, "Guard", "", "ward", "Ogres");
    assert_overruling_refused(game, "set Khan ward=Ogres", "Khan has no Club");
    assert_overruling_refused(game, "set Guard ward=Guard", "Guard cannot be a ward");
    overrule(game, "set Ogres status=fled");
    assert_overruling_refused(game, "set Guard ward=Ogres", "Ogres cannot be a ward");
    assert_told(game, "Guard", "", "ward", "Khan");
    overrule(game, "losses Khan all");
    g_autoptr(json_t) role = role_on_board(game, 2);
    assert_null(json_at(role, "ward"));
    assert_string_equal(string_at(role, "rule"), "K16");
}

TEST(an_order_stands_until_the_next_turn_or_until_its_ward_is_lost)
{
    g_autoptr(hm_game) game = table_game(1, ENEMY("", COURT "{name: Guard, card: QC}"));
    assert_told(game, "Guard", "ny", "order", "keep to the ward's side");
    assert_false(is_due(game, 2));
    overrule(game, "set Khan status=fled");
    assert_true(is_due(game, 2));
    assert_told(game, "Guard", "nn", "order", "return to the ward");
    assert_true(hm_game_next(game, NULL, NULL));
    assert_true(is_due(game, 2));
    assert_shows(game, NULL, HM_GAME_REPORT, "Turn 2. It is for Enemy to play.");
}

TEST(a_card_lies_face_down_until_its_unit_acts_or_the_deal_is_read)
{
    g_autoptr(hm_game) game = table_game(1, ENEMY("", COURT "{name: Guard, card: QC}"));
    json_decref(interview(game, "Guard", "ny"));
    g_autoptr(json_t) hidden = role_on_board(game, 0);
    g_autoptr(json_t) acted = role_on_board(game, 2);
    assert_null(json_at(hidden, "card"));
    assert_string_equal(string_at(acted, "card"), "Q♣");
    json_decref(deal(game));
    overrule(game, "add Enemy name=Bows shoots=true");
    g_autoptr(json_t) added = role_on_board(game, 3);
    assert_non_null(json_at(added, "card"));
}

TEST(a_unit_draws_again_and_its_old_card_stays_out)
{
    g_autoptr(hm_game) game = table_game(1, ENEMY("cards: {deal: blind},", "{name: Bows, shoots: true}"));
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    json_decref(deal(game));
    for (int draw = 0; draw < 20; draw++) {
        g_autoptr(json_t) role = role_on_board(game, 0);
        assert_true(g_hash_table_add(seen, g_strdup(string_at(role, "card"))));
        overrule(game, "set Bows card=");
    }
    overrule(game, "set Bows card=7H manner=KD");
    assert_told(game, "Bows", "", "personality", "spearhead");
}

/* Returns a bit for each line that some answers come to. `asked` holds the questions so far. */
static uint32_t explore(hm_game *game, const char *answers, const char *asked)
{
    g_autoptr(json_t) step = interview(game, "Unit", answers);
    if (!json_at(step, "question"))
        return 1U << (int)number_at(step, "reached");
    assert_lacks(asked, string_at(step, "question"));
    g_autofree char *all_asked = g_strconcat(asked, string_at(step, "question"), NULL);
    g_autofree char *yes = g_strconcat(answers, "y", NULL);
    g_autofree char *no = g_strconcat(answers, "n", NULL);
    return explore(game, yes, all_asked) | explore(game, no, all_asked);
}

TEST(every_line_of_every_list_can_be_reached_and_no_question_is_put_twice)
{
    for (const char *rank = "27Q"; *rank; rank++) {
        for (const char *suit = "SCHD"; *suit; suit++) {
            g_autoptr(hm_game) game =
                table_game(1, ENEMY("plan: attack,", COURT "{name: Unit, shoots: true, card: %c%c}"), *rank, *suit);
            g_autoptr(json_t) first = interview(game, "Unit", "");
            assert_int_equal(explore(game, "", ""), (1U << json_array_size(json_at(first, "lines"))) - 1);
        }
    }
}

TEST(a_distance_is_asked_as_the_rules_own_limit)
{
    g_autoptr(hm_game) game =
        table_game(1, "{rules: cards, house_rules: {support_distance: 7.5}, sides: [{units: none}, {units: [" COURT
                      "{name: Flank, card: QC}, {name: Screen, card: 7C}]}]}");
    assert_told(game, "Flank", "n", "question", "Is it within 3\" of its ward?");
    assert_told(game, "Screen", "n", "question", "Is it within 7.5\" of its ward?");
}

TEST(the_wings_follow_the_list_from_left_to_right)
{
    g_autoptr(hm_game) game = table_game(1, ENEMY("", "{name: West, mounted: true}, {name: A}, {name: B}, {name: C}, "
                                                      "{name: D}, {name: East, mounted: true}"));
    assert_told(game, "West", "", "wing", "Left");
    assert_told(game, "B", "", "wing", "Centre");
    assert_told(game, "East", "", "wing", "Right");
}

TEST(an_army_with_profiles_is_dealt_to_by_its_own_rules)
{
    g_autoptr(hm_game) fantasy = table_game(
        1, AGAINST("fantasy", "", "{name: Levy}, {name: Elite, slot: rare, card: 2D}, {name: Guard, card: 3C}"));
    assert_told(fantasy, "Guard", "", "ward", "Elite");
    g_autoptr(hm_game) medieval = table_game(
        1, AGAINST("medieval", "", "{name: Levy}, {name: Duke, traits: general, card: 2D}, {name: Guard, card: 3C}"));
    assert_told(medieval, "Guard", "", "ward", "Duke");
    assert_true(hm_game_next(fantasy, NULL, NULL));
    assert_shows(fantasy, NULL, HM_GAME_REPORT, "It is for Enemy to play.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dealt_blind_no_card_comes_twice_but_to_a_joker_and_no_spade_to_one_that_cannot_shoot),
        cmocka_unit_test(bare_names_are_dealt_to_as_if_blind),
        cmocka_unit_test(a_club_guards_the_worthiest_picks_again_when_it_is_lost_and_at_last_plays_as_a_heart),
        cmocka_unit_test(an_order_stands_until_the_next_turn_or_until_its_ward_is_lost),
        cmocka_unit_test(a_card_lies_face_down_until_its_unit_acts_or_the_deal_is_read),
        cmocka_unit_test(a_unit_draws_again_and_its_old_card_stays_out),
        cmocka_unit_test(every_line_of_every_list_can_be_reached_and_no_question_is_put_twice),
        cmocka_unit_test(a_distance_is_asked_as_the_rules_own_limit),
        cmocka_unit_test(the_wings_follow_the_list_from_left_to_right),
        cmocka_unit_test(an_army_with_profiles_is_dealt_to_by_its_own_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
