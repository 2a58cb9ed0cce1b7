/* Detachments in a campaign, where models are blocks. */
#include "engine/battle/campaign.h"
#include "systems/pool/play/play.h"

/* P10: blocks and heroes change detachments in the course of a battle. */
static void regroup(const CampaignUnit *unit, const Battle *battle, UnitId id)
{
    const PoolSheet *ended = pool_sheet(battle, id);
    Detachment *kept = &((PoolSheet *)unit->sheet)->detachment;
    *kept = ended->detachment;
    kept->heroes = detachment_heroes(kept);
    unit->keep(unit, "heroes");
    unit->keep(unit, "hero_names");
    unit->keep(unit, "value");
    if (kept->units > 0)
        unit->keep(unit, "units");
    for (int32_t index = 0; index < ended->fallen.count; index++)
        unit->tell(unit, (CampaignEvent){"hero_fell",
                                         N_("%s fell while with %s."),
                                         {{.name = ended->fallen.names[index]}, {.name = battle->units[id].name}}});
}

/* P6: heroes fall last. Replacements are troops, unless it never had any. */
static void set_blocks(const CampaignUnit *unit, int32_t blocks)
{
    Detachment *detachment = &((PoolSheet *)unit->sheet)->detachment;
    detachment->heroes = detachment->units > 0 ? lesser(detachment_heroes(detachment), blocks) : blocks;
    detachment->named.count = lesser(detachment->named.count, detachment->heroes);
    detachment->units = blocks - detachment->heroes;
    unit->keep(unit, "units");
    unit->keep(unit, "heroes");
    unit->keep(unit, "hero_names");
}

const CampaignHooks POOL_CAMPAIGN = {
    .won = P6_WON,
    .fleeing_stay = true, /* P8: one that is only broken is still with its army */
    .regroup = regroup,
    .resize = set_blocks,
};
