/* The clashes that the offline page of 0.2.0 kept, as a game of free play. */
#include "engine/miniatures/heir.h"
#include "engine/base/decimal.h"
#include "engine/battle/presence.h"
#include "systems/pool/play/play.h"

#include <string.h>

typedef enum OldStanding { OLD_READY, OLD_BROKEN, OLD_OUT, OLD_DESTROYED } OldStanding;

typedef struct OldDetachment {
    const Node *id, *facts, *side;
    OldStanding standing;
} OldDetachment;

typedef struct OldClash {
    const Node *id, *story, *before;
} OldClash;

/* One of the two that were to fight next. */
typedef struct OldParty {
    const Node *id, *circumstances;
} OldParty;

typedef struct OldClashes {
    const Node *detachments, *options, *log; /* the last has the latest first */
    OldParty parties[CLASH_SIDES];
} OldClashes;

static const Key OLD_DETACHMENT_KEYS[] = {
    {"id", OLD_TEXT(offsetof(OldDetachment, id))},
    {"facts", OLD_FACTS(offsetof(OldDetachment, facts))},
    {"side", OLD_TEXT(offsetof(OldDetachment, side))},
    {"standing", KEY_CHOICE, offsetof(OldDetachment, standing),
     .choices = (const char *const[]){"ready", "broken", "out", "destroyed", NULL}},
    {0},
};

static bool are_detachments(const Node *node, const void *record, Fault *fault)
{
    (void)record;
    return is_old_list(node, OLD_DETACHMENT_KEYS, &(OldDetachment){0}, fault);
}

static const Key CLASH_KEYS[] = {
    {"id", OLD_TEXT(offsetof(OldClash, id))},
    {"story", OLD_STORY(offsetof(OldClash, story))},
    {"before", OLD_LIST(offsetof(OldClash, before), are_detachments)},
    {0},
};

static bool are_clashes(const Node *node, const void *record, Fault *fault)
{
    (void)record;
    return is_old_list(node, CLASH_KEYS, &(OldClash){0}, fault);
}

static const Key PARTY_KEYS[] = {
    {"id", OLD_TEXT(offsetof(OldParty, id))},
    {"circumstances", OLD_FACTS(offsetof(OldParty, circumstances))},
    {0},
};

static const Key KEYS[] = {
    {"detachments", OLD_LIST(offsetof(OldClashes, detachments), are_detachments)},
    {"attacker", KEY_RECORD, offsetof(OldClashes, parties[ATTACKER]), .keys = PARTY_KEYS, .required = true},
    {"defender", KEY_RECORD, offsetof(OldClashes, parties[DEFENDER]), .keys = PARTY_KEYS, .required = true},
    {"options", OLD_FACTS(offsetof(OldClashes, options))},
    {"log", OLD_LIST(offsetof(OldClashes, log), are_clashes)},
    {0},
};

static OldDetachment old_detachment(const Node *node)
{
    OldDetachment old = {0};
    read_old_item(node, OLD_DETACHMENT_KEYS, &old);
    if (old.side && !*old.side->value.text)
        old.side = NULL;
    return old;
}

static OldClash old_clash(const Node *node)
{
    OldClash old = {0};
    read_old_item(node, CLASH_KEYS, &old);
    return old;
}

/* Either may be NULL, which is like nothing else. */
static bool is_alike(const Node *one, const Node *other)
{
    bool are_words = one && other && one->kind == NODE_SCALAR && other->kind == NODE_SCALAR;
    return are_words ? strcmp(one->value.folded, other->value.folded) == 0 : one == other;
}

/* The scenario. */

/* Finds the first two sides, of which either may be NULL for none. Returns how many there are, up to one too many. */
static int32_t find_sides(const OldClashes *old, const Node *sides[SIDES])
{
    int32_t count = 0;
    for_each_child (node, old->detachments) {
        const Node *side = old_detachment(node).side;
        if ((count > 0 && is_alike(side, sides[0])) || (count > 1 && is_alike(side, sides[1])))
            continue;
        if (count == SIDES)
            return SIDES + 1;
        sides[count++] = side;
    }
    return count;
}

/* The page let any two fight. */
static bool friends_are_paired(const OldClashes *old)
{
    const Node *sides[CLASH_SIDES] = {0};
    for_each_child (node, old->detachments) {
        OldDetachment detachment = old_detachment(node);
        for (int party = 0; party < CLASH_SIDES; party++)
            if (detachment.id && is_alike(detachment.id, old->parties[party].id))
                sides[party] = detachment.side;
    }
    return sides[ATTACKER] && is_alike(sides[ATTACKER], sides[DEFENDER]);
}

static void put_number(Scribe *scribe, const char *key, int32_t number)
{
    char digits[DECIMAL_TEXT_SIZE];
    scribe->put(scribe, key, decimal_write((int64_t)number * ONE, digits));
}

/* The page kept a detachment that could not fight yet, but a scenario does not. */
static void make_fit(Scribe *scribe, const Detachment *detachment, const Node *facts)
{
    int32_t most_blocks = MAX_POOL_DICE / greater(detachment->value, 1);
    int32_t heroes = lesser(detachment_heroes(detachment), most_blocks);
    int32_t units = lesser(detachment->units, most_blocks - heroes);
    bool has_commander = detachment->command > 0 || detachment->war > 0;
    if (detachment->heroes > 0)
        put_number(scribe, "heroes", heroes);
    put_number(scribe, "units", units + heroes > 0 ? units : 1);
    if (detachment->value == 0)
        put_number(scribe, "value", 1);
    if (!has_commander)
        put_number(scribe, "command", LOWEST_RATING);
    if (facts && (detachment->value == 0 || !has_commander || units + heroes < detachment_blocks(detachment)))
        scribe->recall(
            scribe, NO_UNIT,
            (Recollection){N_("This detachment could not fight as it was written, so check its figures: %s."),
                           {scribe->spell(scribe, facts)}});
}

static void dictate_detachment(Scribe *scribe, const Node *node, bool names_its_side)
{
    OldDetachment old = old_detachment(node);
    const PoolSheet *sheet =
        scribe->add_unit(scribe, node, old.facts, names_its_side && old.side ? old.side->value.text : NULL);
    make_fit(scribe, &sheet->detachment, old.facts);
}

/* Unless there are just two sides, all stand on one, where any may fight any. */
static void dictate(const void *given, Scribe *scribe)
{
    const OldClashes *old = given;
    const Node *sides[SIDES] = {0};
    int32_t count = find_sides(old, sides);
    bool has_two = count == SIDES && sides[0] && sides[1] && !friends_are_paired(old);
    scribe->put(scribe, "free_play", "true");
    scribe->put(scribe, "first_turn", "1");
    for_each_child (option, old->options)
        scribe->adopt(scribe, option, NULL, POOL_SETTING_KEYS, sizeof(PoolSetting));

    bool is_named = has_two || (count == 1 && sides[0]);
    scribe->add_side(scribe, is_named ? sides[0]->value.text : scribe->translate(N_("First side")));
    for_each_child (node, old->detachments)
        if (!has_two || is_alike(old_detachment(node).side, sides[0]))
            dictate_detachment(scribe, node, !is_named);
    if (count == 0)
        dictate_detachment(scribe, NULL, false);

    scribe->add_side(scribe, has_two ? sides[1]->value.text : scribe->translate(N_("Second side")));
    for_each_child (node, old->detachments)
        if (has_two && is_alike(old_detachment(node).side, sides[1]))
            dictate_detachment(scribe, node, false);
}

/* The battle. */

static int32_t blocks_in(const Node *facts)
{
    static const char *const COUNTS[] = {"units", "heroes", "hero_names"};
    Detachment counted = {0};
    for (int index = 0; facts && index < COUNT_OF(COUNTS); index++) {
        const Node *count = node_entry(facts, COUNTS[index]);
        Detachment with_it = counted;
        if (count && bind_value(count, key_named(DETACHMENT_KEYS, COUNTS[index]), &with_it, &(Fault){0}))
            counted = with_it;
    }
    return detachment_blocks(&counted);
}

static void restore_standing(Battle *battle, UnitId id, OldDetachment old)
{
    Detachment *detachment = detachment_of(battle, id);
    if (old.standing == OLD_DESTROYED || blocks_in(old.facts) == 0) {
        detachment->units = detachment->heroes = battle->units[id].models = 0;
        detachment->named = (HeroNames){0};
        set_status(battle, id, STATUS_DESTROYED);
    } else if (old.standing != OLD_READY) {
        set_status(battle, id, old.standing == OLD_BROKEN ? STATUS_FLEEING : STATUS_FLED);
    }
}

/* What it had before a clash is what its losses are counted from. */
static void restore_muster(Battle *battle, const Node *const *units, OldDetachment before)
{
    UnitId id = unit_with_old_id(battle, units, before.id);
    /* The id of one that was removed may have gone to another. */
    if (id == NO_UNIT ||
        !is_alike(node_entry(before.facts, "name"), node_entry(old_detachment(units[id]).facts, "name")))
        return;
    Unit *unit = &battle->units[id];
    int32_t value = detachment_of(battle, id)->value;
    int32_t listed = unit->mustered;
    unit->mustered = greater(listed, lesser(blocks_in(before.facts), MAX_POOL_DICE / value));
    if (!battle->scenario->listings[id].posting.identity.has_points && listed > 0) {
        int64_t points = (int64_t)unit->points / ONE * unit->mustered / listed;
        unit->points = WHOLE(points < MAX_POOL_DICE ? points : MAX_POOL_DICE);
    }
}

static void retell_clash(Scribe *scribe, OldClash clash)
{
    for_each_child (party, clash.before)
        scribe->recall(scribe, NO_UNIT,
                       (Recollection){party == clash.before->first ? N_("The attacker, as it stood: %s.")
                                                                   : N_("The defender, as it stood: %s."),
                                      {scribe->spell(scribe, old_detachment(party).facts)}});
    retell_story(scribe, clash.story, 0);
}

/* So many from `first` on, last first. Halving keeps the stack shallow. */
static void retell_backwards(Scribe *scribe, const Node *first, int32_t count)
{
    if (count == 1)
        retell_clash(scribe, old_clash(first));
    if (count <= 1)
        return;
    const Node *middle = first;
    for (int32_t index = 0; index < count / 2; index++)
        middle = middle->next;
    retell_backwards(scribe, middle, count - count / 2);
    retell_backwards(scribe, first, count / 2);
}

/* Where the one that was chosen could not fight, the page offered the first that could. */
static UnitId ready_opponent(const Battle *battle, UnitId chosen, UnitId other)
{
    if (chosen != NO_UNIT && chosen != other && battle->units[chosen].status == STATUS_STEADY)
        return chosen;
    bool any_may_meet = other == NO_UNIT || is_unlisted(battle->scenario, 1);
    for_each_unit (id, battle)
        if (id != other && battle->units[id].status == STATUS_STEADY &&
            (any_may_meet || battle->units[id].side != battle->units[other].side))
            return id;
    return NO_UNIT;
}

/* A game holds no clash that has not been ordered, so the log has it. */
static void recall_next_clash(const OldClashes *old, const Node *const *units, const Battle *battle, Scribe *scribe)
{
    const OldParty *parties = old->parties;
    if (!parties[ATTACKER].id && !parties[DEFENDER].id)
        return;
    UnitId chosen[CLASH_SIDES];
    const char *names[CLASH_SIDES];
    const Node *stated[CLASH_SIDES];
    for (int side = 0; side < CLASH_SIDES; side++) {
        chosen[side] = unit_with_old_id(battle, units, parties[side].id);
        names[side] = chosen[side] == NO_UNIT ? "?" : battle->units[chosen[side]].name;
        stated[side] = parties[side].circumstances;
    }
    scribe->recall(scribe, NO_UNIT,
                   (Recollection){N_("The last to be paired were %s and %s."), {names[ATTACKER], names[DEFENDER]}});
    for (int side = 0; side < CLASH_SIDES; side++)
        if (stated[side]->first)
            scribe->recall(scribe, NO_UNIT,
                           (Recollection){N_("For its next clash, %s had %s."),
                                          {names[side], scribe->spell(scribe, stated[side])}});
    UnitId next[CLASH_SIDES];
    next[ATTACKER] = ready_opponent(battle, chosen[ATTACKER], chosen[DEFENDER]);
    next[DEFENDER] = ready_opponent(battle, chosen[DEFENDER], next[ATTACKER]);
    if (next[ATTACKER] != NO_UNIT && next[DEFENDER] != NO_UNIT)
        scribe->leave_in_hand(scribe, next, stated);
}

static void resume(const void *given, const Node *const *units, Battle *battle, Scribe *scribe)
{
    const OldClashes *old = given;
    retell_backwards(scribe, old->log->first, node_count(old->log));
    for_each_child (clash, old->log)
        for_each_child (party, old_clash(clash).before)
            restore_muster(battle, units, old_detachment(party));
    for_each_unit (id, battle)
        restore_standing(battle, id, old_detachment(units[id]));
    recall_next_clash(old, units, battle, scribe);
}

const Heir pool_heir = {"clash", N_("Clashes"), KEYS, sizeof(OldClashes), dictate, resume};
