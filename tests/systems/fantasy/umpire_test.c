/* The umpire's hand in a fantasy battle. */
#include "arena.h"

/* Sets the present prompt aside, to be asked again once the dice have fallen. */
static Battle *interrupt(Rig *rig)
{
    rig_until(rig, RED, PROMPT_MOVES);
    rig->battle.state->waiting = WAITING_FOR_NOTHING;
    battle_push(&rig->battle, STEP(ask_phase, .a = PROMPT_MOVES, .b = RED));
    return &rig->battle;
}

TEST(losses_bring_panic_and_take_rider_and_mount_together)
{
    g_autoptr(Rig) rig = duel("kind: monster, mount: {wounds: 3}", "");
    take_fantasy_losses(interrupt(rig), rig_id(rig, "Blue"), 3);
    take_fantasy_losses(interrupt(rig), rig_id(rig, "Red"), 1);
    assert_int_equal(rig_unit(rig, "Blue")->models, 7);
    assert_int_equal(rolls_of(rig, F17_PANIC_AT_LOSSES, "Blue"), 1);
    assert_int_equal(rig_unit(rig, "Red")->status, STATUS_DESTROYED);
}

TEST(hits_from_nobody_must_wound_and_may_be_saved)
{
    g_autoptr(Rig) rig = duel("", "save: 3");
    rig_load_dice(rig, F30_STRAY_TO_WOUND, NULL, 4);
    rig_load_dice(rig, F30_ARMOUR_SAVE, NULL, 2);
    take_fantasy_hits(interrupt(rig), rig_id(rig, "Blue"), 6, 5);
    rig_until(rig, RED, PROMPT_MOVES);
    assert_int_equal(dice_of(rig, F30_STRAY_TO_WOUND, NULL, 0), 6);
    assert_int_equal(target_of(rig, F30_ARMOUR_SAVE, "Blue"), 5);
    assert_int_equal(rig_unit(rig, "Blue")->models, 8);
}

TEST(traits_written_onto_a_sheet_take_effect)
{
    g_autoptr(Rig) rig = duel("traits: [hatred]", "");
    FantasySheet *sheet = sheet_of(&rig->battle, rig_id(rig, "Red"));
    sheet->profile.traits = BIT(FEAR);
    sheet->profile.named_traits = (TraitNames){.count = 1, .words = {"two_weapons"}};
    assert_null(rig->battle.ruleset->resolve_traits(rules_of(&rig->battle), sheet));
    fight(rig, 0, 0);
    assert_int_equal(rolls_of(rig, F20_FEAR_TEST, "Blue"), 1);
    assert_int_equal(check_of(rig, F30_TO_HIT, "Red", 0)->reroll, NO_NOTE);
    assert_int_equal(dice_of(rig, F30_TO_HIT, "Red", 0), 20);
}

TEST(a_called_test_is_acted_on)
{
    static const char *const CASES[] = {"panic", "break"};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autoptr(Rig) rig = duel("", "");
        rig_load_dice(rig, index ? F12_BREAK_TEST : F17_PANIC_AT_FRIEND, NULL, FAIL);
        call_fantasy_test(interrupt(rig), rig_id(rig, "Blue"), choice_index(FANTASY_TEST_NAMES, CASES[index]));
        Battle *battle = interrupt(rig);
        assert_int_equal(rig_unit(rig, "Blue")->status, STATUS_FLEEING);
        call_fantasy_test(battle, rig_id(rig, "Blue"), choice_index(FANTASY_TEST_NAMES, "rally"));
        rig_until(rig, RED, PROMPT_MOVES);
        assert_int_equal(rig_unit(rig, "Blue")->status, STATUS_STEADY);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(losses_bring_panic_and_take_rider_and_mount_together),
        cmocka_unit_test(hits_from_nobody_must_wound_and_may_be_saved),
        cmocka_unit_test(traits_written_onto_a_sheet_take_effect),
        cmocka_unit_test(a_called_test_is_acted_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
