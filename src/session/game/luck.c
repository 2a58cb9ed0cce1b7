/* Each side's rolls against what could be expected of them. */
#include "session/game/report.h"

#include "engine/wording/text.h"
#include "engine/wording/translate.h"
#include "session/game/log.h"

#include <math.h>

typedef enum RollKind { ROLL_TESTS, ROLL_HANDFULS, ROLL_TOTALS, ROLL_KINDS } RollKind;
static const char *const KIND_NAMES[] = {"tests", "successes", "pips"};

typedef struct LuckCount {
    int32_t rolls;
    double got, expected, variance;
} LuckCount;

static void count_roll(LuckCount tallies[ROLL_KINDS], const LoggedRoll *roll)
{
    const Check *check = &roll->check;
    double dice = check->dice.count;
    double sides = check->dice.sides;
    RollKind kind = check->form == CHECK_TOTAL      ? ROLL_TOTALS
                    : check->form == CHECK_AT_LEAST ? ROLL_HANDFULS
                                                    : ROLL_TESTS;
    LuckCount *tally = &tallies[kind];
    tally->rolls++;
    if (kind == ROLL_TOTALS) {
        tally->got += roll->result - check->modifier;
        tally->expected += dice * (sides + 1) / 2;
        tally->variance += dice * (sides * sides - 1) / 12;
        return;
    }
    double tries = kind == ROLL_HANDFULS ? dice : 1;
    double twice = check->top_counts_twice && !check->tops_apart ? 1 / sides : 0;
    double mean = check_chance(check) + twice;
    tally->got += check_successes(check, roll->result);
    tally->expected += tries * mean;
    tally->variance += tries * (mean + 2 * twice - mean * mean);
}

static json_t *side_luck(const Game *game, int32_t side, int32_t reader)
{
    LuckCount tallies[ROLL_KINDS] = {0};
    for_each_logged (entry, game, 0) {
        const json_t *json = json_object_get(entry, "roll");
        LoggedRoll roll;
        if (json && entry_is_for(entry, reader) && logged_roll_read(json, &roll, NULL) && roll.side == side &&
            roll.source != DICE_UMPIRE)
            count_roll(tallies, &roll);
    }
    json_t *json = json_pack("{ss}", "name", side_name(game, side));
    for (const LuckCount *tally = tallies; tally < tallies + ROLL_KINDS; tally++)
        json_object_set_new(
            json, KIND_NAMES[tally - tallies],
            json_pack("{sisosfsf}", "rolls", tally->rolls, "got", json_of_number(tally->got), "expected",
                      tally->expected, "deviations",
                      tally->variance > 0 ? (tally->got - tally->expected) / sqrt(tally->variance) : 0));
    return json;
}

json_t *luck_json(const Game *game, int32_t side)
{
    return json_pack("{s[oo]}", "sides", side_luck(game, 0, side), side_luck(game, 1, side));
}

void write_luck(Page *page, const Game *game, int32_t side)
{
    static const char *const LINES[] = {
        N_("Tests passed: %.0f, against %s expected (%s standard deviations)."),
        N_("Hits, wounds, saves and other successes: %.0f, against %s expected (%s standard deviations)."),
        N_("Pips on other rolls: %.0f, against %s expected (%s standard deviations)."),
    };
    g_autoptr(Json) luck = luck_json(game, side);
    for_each_json (army, json_object_get(luck, "sides")) {
        page_heading(page, "%s", text_at(army, "name"));
        for (int kind = 0; kind < ROLL_KINDS; kind++) {
            const json_t *tally = json_object_get(army, KIND_NAMES[kind]);
            page_item(page, 1, translate(LINES[kind]), json_number_value(json_object_get(tally, "got")),
                      numeral("%.1f", json_number_value(json_object_get(tally, "expected"))).text,
                      numeral("%+.1f", json_number_value(json_object_get(tally, "deviations"))).text);
        }
    }
    page_paragraph(page, "%s", _("Fair dice stay within two standard deviations 19 times in 20."));
}
