#include "systems/pool/story.h"

static void add(ClashStory *story, Note note)
{
    story->notes[story->count++] = note;
}

ClashStory pool_story(const Pool *pool, const Detachment *detachment, bool quick, UnitId unit)
{
    ClashStory story = {0};
    if (detachment_heroes(detachment) > 0)
        add(&story, NOTE(P1_HEROES, unit, NO_UNIT, detachment_heroes(detachment)));
    add(&story, NOTE(P4_POOL, unit, NO_UNIT, pool->blocks, pool->worth.modifier, pool->full_dice));
    if (quick)
        add(&story, NOTE(P9_QUICK, unit, NO_UNIT, pool->roll.dice.count));
    return story;
}

ClashStory odds_story(const ClashOdds *odds, const UnitId units[CLASH_SIDES])
{
    const double *chances = odds->prior_verdicts;
    ClashStory story = {0};
    add(&story, NOTE(P6_ODDS, units[ATTACKER], units[DEFENDER], in_tenths(100 * chances[ATTACKER_WINS]),
                     in_tenths(100 * chances[DEFENDER_WINS]), in_tenths(100 * chances[CLASH_TIED])));
    add(&story, NOTE(P6_MEAN_LOSSES, units[ATTACKER], units[DEFENDER], in_tenths(odds->mean_losses[ATTACKER]),
                     in_tenths(odds->mean_losses[DEFENDER])));
    return story;
}

ClashStory result_story(const PoolRules *rules, const Clash *clash, const ClashOdds *odds,
                        const int32_t successes[CLASH_SIDES], const UnitId units[CLASH_SIDES])
{
    ClashStory story = {0};
    ClashResult result = clash_result(clash, successes);
    int first = result.verdict == DEFENDER_WINS ? DEFENDER : ATTACKER;
    add(&story, NOTE(result.verdict == CLASH_TIED ? P6_TIED : P6_WON, units[first], units[!first], successes[first],
                     successes[!first]));
    if (odds)
        add(&story, verdict_chance_note(odds, result.verdict));
    for (int side = 0; side < CLASH_SIDES; side++) {
        NoteId wear = result.wear[side] > 0 ? P7_WEAR : P7_NO_WEAR;
        NoteId fate = !result.broken[side] ? wear : rules->broken == BROKEN_OUT ? P8_OUT : P8_BROKEN;
        add(&story, NOTE(P6_LOSSES, units[side], NO_UNIT, result.losses[side], clash->pools[side].blocks));
        if (result.losses[side] < clash->pools[side].blocks)
            add(&story, NOTE(fate, units[side], NO_UNIT, result.wear[side]));
    }
    return story;
}
