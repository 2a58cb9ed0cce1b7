#include "studies/simulation/trial.h"

#include "engine/battle/shortcuts.h"

/* A unit's losses go to the credit of the enemy that last rolled against it or fought it. They are only added up when
 * that enemy changes, so a roll costs the same however many units there are. */
typedef struct UnitRecords {
    const Battle *battle;
    UnitEnd *ends;
    int32_t count;
    struct {
        UnitId foe;
        int32_t models; /* when its losses were last credited */
    } entries[MAX_UNITS];
} UnitRecords;

static int32_t models_kept(const Unit *unit)
{
    bool lost = unit->status == STATUS_DESTROYED || unit->status == STATUS_FLED || unit->status == STATUS_SURRENDERED;
    return lost ? 0 : unit->models;
}

static void credit_losses(UnitRecords *records, UnitId id)
{
    const Unit *unit = &records->battle->units[id];
    UnitId foe = records->entries[id].foe;
    int32_t lost = records->entries[id].models - models_kept(unit);
    if (lost > 0 && foe != NO_UNIT)
        records->ends[foe].earned += (int64_t)unit->points * lost / greater(unit->mustered, 1);
    records->entries[id].models -= lost;
}

static void meet_foe(UnitRecords *records, UnitId id, UnitId foe)
{
    if (records->entries[id].foe == foe)
        return;
    credit_losses(records, id);
    records->entries[id].foe = foe;
}

static void note_roll(UnitRecords *records, UnitId roller, UnitId opponent)
{
    const Battle *battle = records->battle;
    if (lesser(roller, opponent) == NO_UNIT || greater(roller, opponent) >= records->count ||
        battle->units[roller].side == battle->units[opponent].side)
        return;
    meet_foe(records, opponent, roller);
    if (is_engaged(&battle->units[roller]) || !battle->scenario->field_rules)
        meet_foe(records, roller, opponent);
}

static void close_records(UnitRecords *records)
{
    for (UnitId id = 0; id < records->count; id++) {
        const Unit *unit = &records->battle->units[id];
        credit_losses(records, id);
        records->ends[id].models = models_kept(unit);
        records->ends[id].broke = unit->has_broken || unit->status == STATUS_FLED;
    }
}

size_t trial_memory_size(const Battle *opening)
{
    return battle_size(opening->ruleset, opening->state->capacity) + player_workspace_size(opening);
}

void trial_play(const Battle *opening, const Staff staffs[SIDES], Seed seed, void *block, Trial *trial,
                int32_t end_count, const atomic_bool *abandoned)
{
    Battle battle = battle_copy(opening, block);
    Shortcuts shortcuts;
    if (battle.ruleset->field)
        take_shortcuts(&battle, &shortcuts);
    const State *state = battle.state;
    void *workspace = (char *)block + battle_size(opening->ruleset, state->capacity);
    StaffPlayers players;
    staffs_start(&players, &battle, staffs, seed, workspace);
    UnitRecords records;
    records.battle = &battle;
    records.ends = trial->ends;
    records.count = end_count;
    for_each_unit (id, &battle) {
        records.entries[id].foe = NO_UNIT;
        records.entries[id].models = battle.units[id].models;
    }

    while (!*abandoned && staffs_play_one_input(&battle, &players, seed)) {
        trial->orders += state->waiting == WAITING_FOR_ORDER;
        if (state->waiting == WAITING_FOR_ROLL)
            note_roll(&records, state->roller, state->opponent);
    }
    close_records(&records);
    trial->digest = battle_digest(&battle);
    trial->winner = state->winner;
    trial->turns = state->turn;
    trial->on_points = battle.ended_on_points;
    trial->finished = state->waiting == BATTLE_OVER;
    for (int32_t side = 0; side < SIDES; side++)
        trial->scores[side] = state->sides[side].score;
}
