/* Red against Blue on a wide field. Red moves first, and until a test loads them otherwise the dice do no harm. */
#pragma once

#include "support/rig.h"
#include "systems/fantasy/play/play.h"

enum { RED, BLUE };
enum { FAIL, PASS };

/* Units in flow style. Each side also has a late reserve, so that it outlives them. */
static inline Rig *arena(const char *setting, const char *red, const char *blue)
{
    static const NoteId PASSED[] = {F12_BREAK_TEST,     F15_RALLY_TEST,  F17_PANIC_AT_LOSSES, F17_PANIC_AT_FRIEND,
                                    F20_FEAR_TEST,      F21_TERROR_TEST, F28_MONSTER_TEST,    F21_TERROR_BEFORE_VOLLEY,
                                    F23_STUPIDITY_TEST, F30_TO_WOUND,    X4_MOUNT_TO_WOUND,   X7_CASTING_ROLL,
                                    X6_MISFIRE_TEST};
    static const NoteId FAILED[] = {F30_TO_HIT, F53_TO_HIT,      F30_ARMOUR_SAVE, F30_WARD_SAVE,
                                    F62_SEARCH, X4_MOUNT_TO_HIT, F14_PURSUIT_ROLL};
    Rig *rig = rig_new("{field: {width: 100, depth: 100}, turns: 9, first_turn: Reds, sides: ["
                       "{name: Reds, units: [%s, {name: Red reserve, at: [5, 5], arrives: {turn: 9}}]},"
                       "{name: Blues, units: [%s, {name: Blue reserve, at: [95, 95], arrives: {turn: 9}}]}], %s}",
                       red, blue, setting);
    for (int index = 0; index < COUNT_OF(PASSED); index++)
        rig_load_dice(rig, PASSED[index], NULL, ALL_OF_THEM);
    for (int index = 0; index < COUNT_OF(FAILED); index++)
        rig_load_dice(rig, FAILED[index], NULL, 0);
    rig_load_dice(rig, F14_FLIGHT_ROLL, NULL, 7);
    return rig;
}

/* One unit each, face to face, with their centres so far apart. Ten infantry are 2 deep. */
static inline Rig *apart(double centres, const char *setting, const char *red, const char *blue)
{
    g_autofree char *one = g_strdup_printf("{name: Red, at: [50, 20], %s}", red);
    g_autofree char *other = g_strdup_printf("{name: Blue, at: [50, %g], %s}", 20 + centres, blue);
    return arena(setting, one, other);
}

static inline Rig *duel(const char *red, const char *blue)
{
    return apart(7, "", red, blue);
}

/* Plays on to the next time that the side may charge, which is after the tests that open its turn. */
static inline void next_turn(Rig *rig, int32_t side)
{
    rig_until(rig, !side, PROMPT_CHARGES);
    rig_until(rig, side, PROMPT_CHARGES);
}

static inline void give(Rig *rig, PromptKind prompt, Order order)
{
    rig_until(rig, rig->battle.units[order.unit].side, prompt);
    rig_order(rig, order);
}

static inline NoteId refusal_at(Rig *rig, PromptKind prompt, Order order)
{
    rig_until(rig, rig->battle.units[order.unit].side, prompt);
    return rig_refusal(rig, order);
}

static inline void charge(Rig *rig, const char *unit, const char *target)
{
    give(rig, PROMPT_CHARGES, aimed(rig, ORDER_CHARGE, unit, target));
}

static inline void load_hits(Rig *rig, int32_t red, int32_t blue)
{
    rig_load_dice(rig, F30_TO_HIT, "Red", red);
    rig_load_dice(rig, F30_TO_HIT, "Blue", blue);
}

/* Red charges Blue, and each scores so many hits. Plays on to Blue's turn. */
static inline void fight(Rig *rig, int32_t red, int32_t blue)
{
    load_hits(rig, red, blue);
    charge(rig, "Red", "Blue");
    rig_until(rig, BLUE, PROMPT_CHARGES);
}

static inline Order shot(const Rig *rig)
{
    return aimed(rig, ORDER_SHOOT, "Red", "Blue");
}

/* Red shoots at Blue, with so many hits in each volley. */
static inline void shoot(Rig *rig, int32_t hits)
{
    rig_load_dice(rig, F53_TO_HIT, NULL, hits);
    give(rig, PROMPT_SHOOTING, shot(rig));
}

/* Sends Red toward a point, and gives the inches that it went. */
static inline double inches_toward(Rig *rig, double x, double y, Pace pace)
{
    Point from = rig_unit(rig, "Red")->box.centre;
    give(rig, PROMPT_MOVES, move_to(rig, "Red", x, y, pace));
    return (double)distance(from, rig_unit(rig, "Red")->box.centre) / ONE;
}

static inline const Check *check_of(const Rig *rig, NoteId subject, const char *unit, int nth)
{
    return &rig_heard(rig, subject, unit, nth)->check;
}

static inline int32_t target_of(const Rig *rig, NoteId subject, const char *unit)
{
    assert_false(check_is_waived(check_of(rig, subject, unit, 0)));
    return check_target(check_of(rig, subject, unit, 0));
}

static inline int32_t dice_of(const Rig *rig, NoteId subject, const char *unit, int nth)
{
    return check_of(rig, subject, unit, nth)->dice.count;
}

/* How many of a unit's checks with that subject went to the dice. */
static inline int rolls_of(const Rig *rig, NoteId subject, const char *unit)
{
    int rolls = 0;
    for (int nth = 0; nth < rig_count(rig, subject, unit); nth++)
        rolls += rig_heard(rig, subject, unit, nth)->was_rolled;
    return rolls;
}

static inline bool strikes_before(const Rig *rig, const char *unit, const char *other, int round)
{
    return rig_heard(rig, F30_TO_HIT, unit, round) < rig_heard(rig, F30_TO_HIT, other, round);
}

/* For a table of cases: a failure shows which one in its thousands. */
#define assert_case(index, actual, expected) assert_int_equal(1000 * (index) + (actual), 1000 * (index) + (expected))

#define EVERYWHERE(kind) "terrain: [{kind: " kind ", area: [[0, 0], [100, 0], [100, 100], [0, 100]]}]"
