#include "engine/extras/traits.h"

#include <string.h>

/* Goes through the effects that bear on a unit. A trait counts once, however many neighbours lend it. */
typedef struct EffectCursor {
    ActiveTraits active;
    TraitSet left;
    Label trait;
    int32_t next;
    const Effect *effect;
} EffectCursor;

static EffectCursor walk_over(ActiveTraits active)
{
    return (EffectCursor){.active = active, .left = active.held | active.from_friends | active.from_enemies};
}

static TraitSet carriers(ActiveTraits active, const Effect *effect)
{
    if (effect->radius == 0)
        return active.held;
    return effect->audience == AUDIENCE_FRIENDS ? active.held | active.from_friends : active.from_enemies;
}

static bool walk_on(EffectCursor *walk)
{
    for (; walk->left; walk->left &= walk->left - 1, walk->next = 0) {
        walk->trait = __builtin_ctzll(walk->left);
        const DataTrait *trait = trait_at(walk->active.book, walk->trait);
        while (walk->next < trait->count) {
            walk->effect = &trait->effects[walk->next++];
            if (carriers(walk->active, walk->effect) & trait_bit(walk->trait))
                return true;
        }
    }
    return false;
}

static bool has_word(const TraitBook *book, const Party *party, const char *word)
{
    for (int32_t tag = 0; tag < party->tag_count; tag++)
        if (strcmp(party->tags[tag], word) == 0)
            return true;
    Label trait = trait_named(book, word);
    if (trait >= LABEL_BUILT_IN)
        return party->built_in & BIT(trait - LABEL_BUILT_IN);
    return trait != NO_LABEL && party->active.held & trait_bit(trait);
}

static bool holds(const Effect *effect, const Party *party, const Party *other)
{
    if (!effect->conditional)
        return true;
    const Conditions *when = &effect->when;
    for (int fact = FIRST_OWN_FACT; fact < MAX_FACTS; fact++)
        if (when->wanted[fact] && !(when->wanted[fact] & party->facts[fact]))
            return false;
    for (int fact = 0; fact < FIRST_OWN_FACT; fact++) {
        const Party *about = fact == FACT_UNIT_HAS ? party : other;
        if (when->words[fact][0] &&
            (!about || has_word(party->active.book, about, when->words[fact]) == (fact == FACT_ENEMY_LACKS)))
            return false;
    }
    return true;
}

static void add_reason(Check *check, NoteId note, Label trait, int32_t amount)
{
    check_add_term(check, (Term){note, amount, {trait}});
}

/* A check that one trait waives and another forbids is failed. */
static void override_check(Check *check, const Effect *effect, Label trait)
{
    if (check->override == ALWAYS_FAILS)
        return;
    check->override = effect->forbid ? ALWAYS_FAILS : ALWAYS_SUCCEEDS;
    add_reason(check, effect->forbid ? X2_FORBIDDEN : X2_WAIVED, trait, 0);
}

typedef struct Alteration {
    Check *check;
    int32_t bonus;
    Label waiver, sixes;
} Alteration;

static void apply(Alteration *alteration, const Effect *effect, Label trait)
{
    Check *check = alteration->check;
    if (effect->modify) {
        add_reason(check, X2_MODIFIER, trait, effect->modify);
        alteration->bonus += greater(effect->modify, 0);
    } else if (effect->reroll) {
        check->reroll = X2_REROLL;
        check->reroll_label = trait;
    } else if (effect->sixes_skip) {
        alteration->sixes = trait;
    } else {
        override_check(check, effect, trait);
        alteration->waiver = trait;
    }
}

static void apply_all(Alteration *alteration, uint32_t checks, Roller roller, const Party *party, const Party *other)
{
    if (!party)
        return;
    for (EffectCursor walk = walk_over(party->active); walk_on(&walk);)
        if (walk.effect->checks & checks && walk.effect->roller == roller && holds(walk.effect, party, other))
            apply(alteration, walk.effect, walk.trait);
}

int32_t traits_alter(Check *check, uint32_t checks, const Party *roller, const Party *other)
{
    Alteration alteration = {.check = check, .sixes = NO_LABEL};
    apply_all(&alteration, checks, ROLLER_BEARER, roller, other);
    apply_all(&alteration, checks, ROLLER_ENEMY, other, roller);

    /* A waived handful keeps its dice, since each of them counts as a success. */
    if (check->override == ALWAYS_SUCCEEDS && check->form != CHECK_AT_LEAST) {
        *check = check_waived(check->subject, X2_WAIVED);
        check_detail(check, alteration.waiver, 0);
    }
    if (alteration.sixes != NO_LABEL && check->override == NO_OVERRIDE && check_target(check) <= check->dice.sides) {
        check->tops_apart = true;
        add_reason(check, X2_SIXES_SKIP, alteration.sixes, 0);
    }
    return alteration.bonus;
}

/* First whatever raises the stat to a figure, and then the modifiers, so that the order of traits does not matter. */
int32_t traits_change(int32_t stat, int32_t value, const Party *party, const Party *other, Check *reasons)
{
    const TraitTopic *topic = &party->active.book->language->stats[stat];
    int32_t better = topic->low_wins ? -1 : 1;
    int32_t bonus = 0;
    for (EffectCursor walk = walk_over(party->active); walk_on(&walk);) {
        const Effect *effect = walk.effect;
        bool raises = effect->raise_to && (effect->raise_to - value) * better > 0;
        if (!(effect->stats & BIT(stat)) || !(raises || effect->modify) || !holds(effect, party, other))
            continue;
        value = raises ? effect->raise_to : value;
        bonus += effect->modify;
        if (reasons)
            check_add_term(reasons, (Term){raises ? X2_STAT_RAISED : topic->note, 0, {walk.trait, effect->modify}});
    }
    return value + better * bonus;
}

uint32_t traits_granted(ActiveTraits active)
{
    uint32_t granted = 0;
    for (EffectCursor walk = walk_over(active); walk_on(&walk);)
        granted |= walk.effect->grants;
    return granted;
}

void traits_announce(ActiveTraits active, UnitId unit, NoteHandler *handle, void *context)
{
    for (EffectCursor walk = walk_over(active); walk_on(&walk);) {
        for (uint32_t left = walk.effect->grants; left; left &= left - 1)
            handle(context, NOTE(X2_GRANTED, unit, NO_UNIT, walk.trait, LABEL_BUILT_IN + __builtin_ctz(left)));
        Label reminder = LABEL_REMINDER + walk.trait * MAX_EFFECTS + walk.next - 1;
        if (walk.effect->note[0])
            handle(context, NOTE(X2_REMINDER, unit, NO_UNIT, walk.trait, reminder));
    }
}
