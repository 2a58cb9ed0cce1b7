/* The odds of what no one question covers, such as a melee of several units, by playing it many times. */
#include "session/miniatures/case.h"

#include "engine/wording/text.h"
#include "engine/wording/translate.h"

enum { TRIALS = 2000 };

typedef struct Lot {
    int64_t losses;
    int32_t flees, destroyed;
} Lot;

static void run_trials(const Battle *staged, const Battle *before, Lot *lots)
{
    for (uint32_t number = 0; number < TRIALS; number++) {
        g_auto(Battle) trial = battle_clone(staged);
        battle_advance(&trial);
        while (trial.state->waiting == WAITING_FOR_ROLL)
            battle_roll(&trial, (Seed){.battle = number});
        for_each_unit (id, before) {
            const Unit *unit = &trial.units[id];
            lots[id].losses += before->units[id].models - unit->models;
            lots[id].flees += unit->status == STATUS_FLEEING && before->units[id].status != STATUS_FLEEING;
            lots[id].destroyed += unit->models == 0 && before->units[id].models > 0;
        }
    }
}

static void write_lot(FILE *out, const char *name, const Lot *lot)
{
    g_autofree char *flees = percent_text((double)lot->flees / TRIALS);
    g_autofree char *destroyed = percent_text((double)lot->destroyed / TRIALS);
    fprintf(out, _("  %s: loses %s on average; flees %s; destroyed %s.\n"), name,
            numeral("%.1f", (double)lot->losses / TRIALS).text, flees, destroyed);
}

void show_trials(const Battle *staged, const Case *asked, Showing *showing)
{
    const Battle *before = &asked->game->battle;
    g_autofree Lot *lots = g_new0(Lot, before->state->unit_count);
    g_autoptr(Json) units = json_array();
    Text text;
    FILE *out = text_open(&text);
    run_trials(staged, before, lots);
    fprintf(out, _("In %d trials:\n"), TRIALS);
    for_each_unit (id, before) {
        const Lot *lot = &lots[id];
        if (lot->losses + lot->flees == 0 && !party_holds(&asked->parties[THE_UNIT], id) &&
            !party_holds(&asked->parties[THE_ENEMY], id))
            continue;
        write_lot(out, before->units[id].name, lot);
        json_array_append_new(units, json_pack("{sssfsfsf}", "name", before->units[id].name, "losses",
                                               (double)lot->losses / TRIALS, "flees", (double)lot->flees / TRIALS,
                                               "destroyed", (double)lot->destroyed / TRIALS));
    }
    showing->text = text_close(&text);
    if (showing->json)
        json_object_update_new(showing->json, json_pack("{sisO}", "trials", TRIALS, "units", units));
}
