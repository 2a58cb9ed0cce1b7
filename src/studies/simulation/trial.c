#include "studies/simulation/trial.h"

#include "engine/battle/shortcuts.h"

/* A unit's losses go to the credit of the enemy that last rolled against it or fought it. They are only added up when
 * that enemy changes, so a roll costs the same however many units there are. */
typedef struct Ledger {
    const Battle *battle;
    UnitEnd *ends;
    int32_t count;
    struct {
        UnitId foe;
        int32_t models; /* when its losses were last credited */
    } entries[MAX_UNITS];
} Ledger;

size_t trial_size(const Battle *opening)
{
    return sizeof(Trial) + sizeof(UnitEnd) * (size_t)opening->state->unit_count;
}

static int32_t models_kept(const Unit *unit)
{
    bool lost = unit->status == STATUS_DESTROYED || unit->status == STATUS_FLED || unit->status == STATUS_SURRENDERED;
    return lost ? 0 : unit->models;
}

static void credit_losses(Ledger *ledger, UnitId id)
{
    const Unit *unit = &ledger->battle->units[id];
    UnitId foe = ledger->entries[id].foe;
    int32_t lost = ledger->entries[id].models - models_kept(unit);
    if (lost > 0 && foe != NO_UNIT)
        ledger->ends[foe].earned += (int64_t)unit->points * lost / greater(unit->mustered, 1);
    ledger->entries[id].models -= lost;
}

static void meet_foe(Ledger *ledger, UnitId id, UnitId foe)
{
    if (ledger->entries[id].foe == foe)
        return;
    credit_losses(ledger, id);
    ledger->entries[id].foe = foe;
}

static void note_roll(Ledger *ledger, UnitId roller, UnitId opponent)
{
    const Battle *battle = ledger->battle;
    if (lesser(roller, opponent) == NO_UNIT || greater(roller, opponent) >= ledger->count ||
        battle->units[roller].side == battle->units[opponent].side)
        return;
    meet_foe(ledger, opponent, roller);
    if (is_engaged(&battle->units[roller]) || !battle->scenario->field_rules)
        meet_foe(ledger, roller, opponent);
}

static void close_ledger(Ledger *ledger)
{
    for (UnitId id = 0; id < ledger->count; id++) {
        const Unit *unit = &ledger->battle->units[id];
        credit_losses(ledger, id);
        ledger->ends[id].models = models_kept(unit);
        ledger->ends[id].broke = unit->has_broken || unit->status == STATUS_FLED;
    }
}

size_t trial_memory_size(const Battle *opening)
{
    return battle_size(opening->ruleset, opening->state->capacity) + player_workspace_size(opening);
}

void trial_play(const Battle *opening, const PlayerKind kinds[SIDES], Seed seed, void *block, Trial *trial)
{
    Battle battle = battle_copy(opening, block);
    Shortcuts shortcuts;
    if (battle.ruleset->field)
        take_shortcuts(&battle, &shortcuts);
    const State *state = battle.state;
    void *workspace = (char *)block + battle_size(opening->ruleset, state->capacity);
    Player players[SIDES];
    for (int32_t side = 0; side < SIDES; side++)
        player_start(&players[side], kinds[side], seed, workspace);
    Ledger ledger;
    ledger.battle = &battle;
    ledger.ends = trial->ends;
    ledger.count = state->unit_count;
    for_each_unit (id, &battle) {
        ledger.entries[id].foe = NO_UNIT;
        ledger.entries[id].models = battle.units[id].models;
    }

    while (play_one_input(&battle, players, seed))
        if (state->waiting == WAITING_FOR_ROLL)
            note_roll(&ledger, state->roller, state->opponent);
    close_ledger(&ledger);
    trial->digest = battle_digest(&battle);
    trial->winner = state->winner;
    trial->turns = state->turn;
    trial->finished = state->waiting == BATTLE_OVER;
    for (int32_t side = 0; side < SIDES; side++)
        trial->scores[side] = state->sides[side].score;
}
