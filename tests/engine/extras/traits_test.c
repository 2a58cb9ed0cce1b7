/* X1 to X3. Each expected figure is worked out here from the dice. */
#include "engine/extras/asking.h"

#include "formats/rulebook.h"
#include "systems/fantasy/fighter.h"

#define X "traits: [x]"
#define BEATEN(unit) "break", "lost: 2, enemy: {}, unit: {" unit "}"
#define DUEL(unit, enemy) "melee", "rounds: 1, unit: {models: 1, " unit "}, enemy: {models: 1, " enemy "}"

static const Worked EFFECTS[] = {
    {BLOWS(X, ""), "x: {check: hit, modify: 1}", SLAIN, 10 * 4 / 6. / 2, "+1 x"},
    {BLOWS(X, ""), "x: {check: hit, modify: 9}", SLAIN, 10 * 5 / 6. / 2, "the limit"},
    {BLOWS(X, ""), "x: {check: hit, reroll: failures}", SLAIN, 10 * .75 / 2, "again for x"},
    {BLOWS(X, ""), "x: {check: hit, waive: true}", SLAIN, 5, "waived by x"},
    {BLOWS(X, ""), "x: [{check: hit, waive: true}, {check: hit, forbid: true}]", SLAIN, 0, "ruled out by x"},
    {BLOWS(X, "toughness: 6"), "x: {check: wound, modify: 1}", SLAIN, 5 * 2 / 6.},
    {BLOWS(X, "toughness: 7"), "x: {check: wound, modify: 3}", SLAIN, 0},
    {BLOWS(X, "kind: monster"), "x: {check: wound, when: {enemy.kind: monster}, modify: 1}", SLAIN, 5 * 4 / 6.},
    {BLOWS(X, "kind: monster"), "x: {check: wound, when: {enemy: {kind: monster}}, modify: 1}", SLAIN, 5 * 4 / 6.},
    {BLOWS(X, ""), "x: {check: wound, when: {enemy.kind: monster}, modify: 1}", SLAIN, 2.5},
    {BLOWS("", "save: 5, " X), "x: {check: save, modify: 1}", SLAIN, 2.5 / 2},
    {BLOWS("", X), "x: {check: save, modify: 1}", SLAIN, 2.5},
    {BLOWS("", "ward: 4, " X), "x: {check: ward, reroll: true}", SLAIN, 2.5 / 4},
    {BLOWS("", X), "x: {check: hit, rolled_by: enemy, modify: -1}", SLAIN, 10 * 2 / 6. / 2},
    {BLOWS("", X), "x: {stat: toughness, raise_to: 4}", SLAIN, 5 * 2 / 6., "raised by x"},
    {BLOWS("traits: [x, poison]", ""), "x: {check: hit, reroll: true}", SLAIN, 10 * (.25 + .5 / 2)},
    {BLOWS("traits: [lance]", ""), "lance: {stat: attacks, modify: 1}", SLAIN, 5},
    {BLOWS(X, ""), "x: {grants: frenzy}", SLAIN, 5, "has frenzy from x"},
    {BLOWS(X, ""), "x: {note: Roll for doom}", SLAIN, 2.5, "Roll for doom"},
    {VOLLEY(X, "range: 8", ""), "x: {check: shoot, modify: 2, when: {long_range: true}}", "values.to_hit", 3},
    {VOLLEY(X, "", ""), "x: {check: shoot, modify: 1, when: {long_range: true}}", "values.to_hit", 4},
    {BEATEN(X), "x: {check: morale, modify: 1}", "outcomes.pushed", 15 / 36.},
    {BEATEN(X), "x: {check: rally, modify: 1}", "outcomes.pushed", 10 / 36.},
    {BEATEN("traits: [x, hatred]"), "x: {check: morale, modify: 1}", "values.target", 10},
    {BEATEN("morale: 12, " X), "x: {check: morale, modify: -1}", "values.target", 7},
    {"break", "lost: 2, enemy: {" X "}", "x: {check: morale, modify: -1, radius: 6, affects: enemies}", "values.target",
     4},
    {BEATEN(X), "x: {check: morale, modify: -1, radius: 6, affects: enemies}", "values.target", 5},
    {BEATEN("near_friends: [x]"), "x: {check: morale, modify: 1}", "values.target", 5},
    {BEATEN("near_friends: [x], " X), "x: {check: morale, modify: 1, radius: 6}", "values.target", 6},
    {"panic", "unit: {" X "}", "x: {check: panic, waive: true}", "outcomes.no_test", 1, "waived by x"},
    {"rally", "unit: {" X "}", "x: {check: rally, forbid: true}", "outcomes.flees", 1},
    {"fear", "unit: {" X "}, enemy: {traits: [terror]}", "x: {check: fear, reroll: true}", "outcomes.frightened",
     15 / 36. * 15 / 36},
    {"monster", "unit: {kind: monster, " X "}", "x: {stat: morale, modify: 2}", "outcomes.acts", 30 / 36.},
    {"stupidity", "unit: {traits: [stupid, x]}", "x: {check: stupidity, modify: 1}", "outcomes.acts", 5 / 6.},
    {"spot", "hidden: true, unit: {" X "}", "x: {check: search, modify: 1}", "outcomes.seen", 4 / 6.},
    {"muster", "unit: {" X "}", "x: {grants: all_round}", "values.width", 2.5},
    /* A lone model that is sure to wound, but only in the first round, against one that cannot strike. */
    {"melee", "unit: {models: 1, attacks: 0, " X "}, enemy: {models: 1, attacks: 0}",
     "x: {stat: attacks, modify: 1, when: {first_round: true}}", "outcomes.enemy_destroyed", .25},
};

static const Worked LIBRARY[] = {
    {BLOWS("traits: [armour_piercing]", "save: 4"), "", SLAIN, 2.5 * 4 / 6, "armour piercing"},
    {BLOWS("traits: [flail]", ""), "", SLAIN, 5 * 5 / 6.},
    {BLOWS("traits: [great_weapon]", ""), "", SLAIN, 5 * 5 / 6.},
    {"melee", "rounds: 1, charged: false, unit: {models: 1, initiative: 9, traits: [great_weapon]}, enemy: {models: 1}",
     "", SLAIN, .75 * 5 / 12},
    {BLOWS("traits: [halberd]", ""), "", SLAIN, 5 * 4 / 6.},
    {BLOWS("traits: [lance]", ""), "", SLAIN, 5 * 5 / 6., "strength +2 for lance"},
    {STANDING_BLOWS("traits: [lance]", ""), "", SLAIN, 2.5},
    {BLOWS_BACK("models: 25, traits: [pike]"), "", "values.unit_losses", 20 / 4.},
    {DUEL("", "traits: [pike]"), "", SLAIN, .75 / 4},
    {BLOWS_BACK("models: 25, traits: [spear]"), "", "values.unit_losses", 15 / 4.},
    {BLOWS("kind: cavalry, traits: [spear]", ""), "", SLAIN, 2.5 * 4 / 6},
    {BLOWS("traits: [two_weapons]", ""), "", SLAIN, 5},
    {BLOWS("traits: [flaming]", "tags: [flammable]"), "", SLAIN, 5 * 4 / 6.},
    {BLOWS("traits: [impact_hits]", ""), "", SLAIN, 5 + 2.5},
    {DUEL("traits: [impact_hits]", "traits: [strikes_first]"), "", "values.unit_losses", .5 / 4},
    {BLOWS("traits: [killing_blow]", "save: 2"), "", SLAIN, 5 * (1 / 6. + 2 / 6. / 6)},
    {VOLLEY("traits: [marksman]", "", ""), "", KILLS, 10 * 4 / 6. / 2},
    {BLOWS("traits: [poison]", "save: 4"), "", SLAIN, 10 * (1 / 6. + 2 / 6. / 2) / 2},
    {VOLLEY("traits: [poison]", "", ""), "", KILLS, 10 * (1 / 6. + 2 / 6. / 2)},
    {VOLLEY("shooting: 0, traits: [poison]", "", ""), "", KILLS, 10 / 12. / 2},
    {DUEL("", "traits: [strikes_first]"), "", SLAIN, .75 / 4},
    {DUEL("traits: [strikes_last]", ""), "", SLAIN, .75 / 4},
    {BLOWS("traits: [poison]", "traits: [ethereal]"), "", SLAIN, 0},
    {BLOWS("traits: [magical]", "traits: [ethereal]"), "", SLAIN, 2.5},
    {"cast", "unit: {power: {name: Bolt, cast: 7, hits: 1}}, enemy: {traits: [magic_resistance]}", "", "outcomes.cast",
     10 / 36.},
    {BLOWS("", "traits: [regeneration]"), "", SLAIN, 1.25},
    {BLOWS("traits: [flaming]", "traits: [regeneration]"), "", SLAIN, 2.5},
    {BLOWS("", "save: 5, traits: [shield_wall]"), "", SLAIN, 1.25},
    {STANDING_BLOWS("", "save: 5, traits: [shield_wall]"), "", SLAIN, 2.5 * 4 / 6},
    {BLOWS("", "traits: [thick_hide]"), "", SLAIN, 2.5 * 5 / 6},
    {"rally", "unit: {near_friends: [inspiring_presence]}", "", "outcomes.rallies", 26 / 36.},
    {"move", "terrain: difficult, unit: {traits: [strider]}", "", "values.distance", 4, "strider"},
    {"move", "pace: run, unit: {traits: [swift]}", "", "values.distance", 10, "swift"},
    /* 2D6 beats 2D6 in 575 of 1296 throws. */
    {"pursuit", "unit: {traits: [swift]}", "", "outcomes.caught", 575 / 1296.},
    {"fear", "enemy: {traits: [undead]}", "", "outcomes.frightened", 15 / 36.},
    {BEATEN("traits: [undead]"), "", "outcomes.pushed", 1},
};

TEST(each_effect_gives_the_worked_odds)
{
    assert_worked(EFFECTS, COUNT_OF(EFFECTS));
}

TEST(each_library_trait_gives_the_worked_odds)
{
    assert_worked(LIBRARY, COUNT_OF(LIBRARY));
}

static void assert_same_odds(const char *question, const char *start, const char *built_in)
{
    static const char MIRRORS[] =
        "oathbound: {check: [break, fear, panic], waive: true}, captain: {check: morale, modify: 1}";
    g_autofree char *plain = g_strconcat(start, built_in, "}", NULL);
    g_autofree char *data =
        g_strconcat(start, strstr(built_in, "leader") ? "traits: [captain]}" : "traits: [oathbound]}", NULL);
    g_autoptr(json_t) one = answer_to(question, plain, "", 0);
    g_autoptr(json_t) other = answer_to(question, data, MIRRORS, 0);
    assert_true(json_equal(json_at(one, "outcomes"), json_at(other, "outcomes")));
    assert_true(json_equal(json_at(one, "values"), json_at(other, "values")));
}

TEST(traits_that_mirror_built_in_ones_give_identical_odds)
{
    static const char *const QUESTIONS[] = {"melee", "break", "fear"};
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (int trial = 0; trial < 90; trial++) {
        int draws[6];
        for (int draw = 0; draw < COUNT_OF(draws); draw++)
            draws[draw] = g_rand_int_range(random, 2, 13);
        g_autofree char *start = g_strdup_printf(
            "%senemy: {models: %d, melee: %d, traits: [%s]}, unit: {models: %d, morale: %d, fallen: %s, ",
            trial % 3 == 1 ? "lost: 3, " : "", draws[0], draws[1], draws[2] % 2 ? "terror" : "fear", draws[3], draws[4],
            draws[5] % 2 ? "none" : "general");
        assert_same_odds(QUESTIONS[trial % 3], start, "command: [leader]");
        assert_same_odds(QUESTIONS[trial % 3], start, "traits: [stubborn]");
    }
}

static void assert_not_read(TraitBook *book, const char *yaml, const char *place, const char *cause)
{
    g_autoptr(Document) document = document_new();
    g_autoptr(GError) error = NULL;
    assert_false(traits_read(book, yaml_of(document, yaml), &error));
    assert_contains(error->message, place);
    assert_contains(error->message, cause);
}

TEST(a_mistake_gets_its_line_and_the_valid_choices)
{
    g_autofree FantasyRules *rules = rulebook_defaults(&fantasy_rulebook);
    TraitBook *book = trait_book_of(&fantasy_rulebook, rules);
    assert_not_read(book, "x:\n  check: hitt\n  modify: 1", "test.yaml:2:", "hit, shoot, wound");
    assert_not_read(book, "x:\n  check: hit\n  modfy: 1", "test.yaml:3:", "check, stat, grants");
    assert_not_read(book, "x:\n  check: hit\n  modify: 1\n  when: {raining: true}", "test.yaml:4:", "enemy.kind");
    assert_not_read(book, "x:\n  check: rally\n  modify: 1\n  when: {charging: true}",
                    "test.yaml:4:", "are: unit.has, unit.kind.");
    assert_not_read(book, "x:\n  - {check: flight, reroll: true}", "test.yaml:2:", "are: modify.");
    assert_not_read(book, "x: {check: hit, modify: 1, waive: true}", "test.yaml:1:", "exactly one");
    assert_not_read(book, "x: {check: hit, when: {enemy: {knd: ogre}}}", "test.yaml:1:", "mean 'enemy.kind'?");
    assert_not_read(book, "x: {modify: 1}", "test.yaml:1:", "'check', 'stat' or 'grants'");
    assert_not_read(book, "x: {grants: fear, when: {charging: true}}", "test.yaml:1:", "no condition");
    assert_not_read(book, "fear: {note: Boo}", "test.yaml:1:", "built-in");
    assert_not_read(book, "x: [{grants: fear, radius: 3}, {note: Boo, radius: 6}]", "test.yaml:1:", "one radius");
}

TEST(army_files_share_a_book_and_units_resolve_against_it)
{
    g_autofree FantasyRules *rules = rulebook_defaults(&fantasy_rulebook);
    g_autoptr(Document) document = document_new();
    const Node *traits = yaml_of(document, "drum: {check: morale, modify: 1, radius: 6}");
    assert_true(traits_read(&rules->traits, traits, NULL));
    assert_true(traits_read(&rules->traits, traits, NULL));
    assert_not_read(&rules->traits, "drum: {note: Loud}", "test.yaml:1:", "already defined");
    TraitSet drum = trait_bit(trait_named(&rules->traits, "drum"));
    assert_true(traits_reaching(&rules->traits, drum, AUDIENCE_FRIENDS, WHOLE(6)) == drum);
    assert_true(traits_reaching(&rules->traits, drum, AUDIENCE_FRIENDS, WHOLE(6) + 1) == 0);

    Profile profile = {0};
    g_autoptr(GError) error = NULL;
    const Node *unit = yaml_of(document, "traits:\n  - lance\n  - drumm");
    assert_true(read_record(unit, FANTASY_PROFILE_KEYS, &profile, NULL));
    refuse_unknown_trait(&rules->traits, profile_resolve(&rules->traits, &profile), unit, &error);
    assert_contains(error->message, "test.yaml:3:5: There is no trait 'drumm'. Did you mean 'drum'?");
}

TEST(traits_survive_being_written_out)
{
    g_autofree FantasyRules *rules = rulebook_defaults(&fantasy_rulebook);
    g_autoptr(Document) document = document_new();
    g_autoptr(json_t) written = json_of_key(FANTASY_LANGUAGE.traits_key, rules->traits.library);
    assert_true(traits_read(&rules->traits, json_to_node(document, written), NULL));
    assert_int_equal(rules->traits.own.count, rules->traits.library->count);
    assert_memory_equal(rules->traits.own.traits, rules->traits.library->traits,
                        sizeof(DataTrait) * rules->traits.own.count);
}

TEST(an_unknown_trait_suggests_the_nearest_of_any_sort)
{
    static const char *const SLIPS[][2] = {
        {"stuborn", "'stubborn'?"}, {"poisen", "'poison'?"}, {"oathbond", "'oathbound'?"}};
    for (int slip = 0; slip < COUNT_OF(SLIPS); slip++) {
        g_autofree char *facts = g_strdup_printf("enemy: {traits: [%s]}", SLIPS[slip][0]);
        g_autofree char *reply = reply_to("melee", facts, "oathbound: {check: break, waive: true}", 0);
        assert_contains(reply, SLIPS[slip][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_effect_gives_the_worked_odds),
        cmocka_unit_test(each_library_trait_gives_the_worked_odds),
        cmocka_unit_test(traits_that_mirror_built_in_ones_give_identical_odds),
        cmocka_unit_test(a_mistake_gets_its_line_and_the_valid_choices),
        cmocka_unit_test(army_files_share_a_book_and_units_resolve_against_it),
        cmocka_unit_test(traits_survive_being_written_out),
        cmocka_unit_test(an_unknown_trait_suggests_the_nearest_of_any_sort),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
