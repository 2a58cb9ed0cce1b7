/* Small games, each stopped at a moment of a different kind, whose exports are there to be edited. */
#pragma once

#include "formats/json.h"

#include <hetman/table.h>

#define FANTASY_ARMIES(ground, pikes, bows, ogres, scouts) \
    "{turns: 3, first_turn: Crown, " ground ", sides: [{name: Crown, units: [" \
    "{name: Pikes, models: 10, melee: 6, strength: 6" pikes "}, {name: Duke, traits: [character, general], " \
    "with: Pikes, mount: {wounds: 2}, powers: [{name: Bolt, hits: D3}]}, " \
    "{name: Bows, models: 5, weapon: {kind: bow}" bows "}]}, {name: Horde, units: [" \
    "{name: Ogres, models: 6, wounds: 2" ogres "}, {name: Scouts, models: 5, traits: [scout]" scouts "}]}]}"
#define WOOD \
    "field: {width: 40, depth: 40}, terrain: [{kind: forest, area: [[30, 30], [40, 30], [40, 40], [30, 40]]}], " \
    "objectives: [{name: Ford, at: [20, 20]}], victory: [{hold: Ford, turns: 2}, {kill: Scouts}]"
#define FANTASY FANTASY_ARMIES(WOOD, ", at: [10, 6]", ", at: [20, 6]", ", at: [10, 12]", ", at: [35, 35], hidden: true")
#define MEDIEVAL_ARMIES(ground, pikes, bows, levy, knights) \
    "{rules: medieval, turns: 3, first_turn: Crown, " ground ", sides: [{name: Crown, units: [" \
    "{name: Pikes, weight: light" pikes "}, {name: Bows, weapon: {range: 30}" bows "}]}, {name: Horde, units: [" \
    "{name: Levy" levy "}, {name: Knights, arm: knights" knights "}]}]}"
#define MEDIEVAL \
    MEDIEVAL_ARMIES("field: {width: 80, depth: 60}", ", at: [15, 10]", ", at: [45, 10]", ", at: [15, 20]", \
                    ", at: [45, 35]")
#define FANTASY_TABLE FANTASY_ARMIES("field: none", "", "", "", "")
#define MEDIEVAL_TABLE MEDIEVAL_ARMIES("field: none", "", "", "", "")
#define POOL(clashes) \
    "{rules: pool, turns: 3, first_turn: Crown, sides: [{name: Crown, units: [{name: Pikes, units: 6, value: 2, " \
    "command: 3}, {name: Lords, hero_names: [Ilka, Ansel], value: 3, war: 3}]}, " \
    "{name: Horde, units: [{name: Ogres, units: 6, value: 3, command: 4}]}]" clashes "}"
#define CLASHES \
    ", clashes: [{split: Pikes, units: 2, name: Van}, {attacker: Van, defender: Ogres}, {split: Lords, hero: Ilka}, " \
    "{attacker: Ogres, defender: Pikes}]"
#define COMPANY \
    "{rules: company, turns: 3, sides: [{name: Crown, commander_with: Pikes, units: [{name: Pikes}, {name: Bows}, " \
    "{name: Guns}]}, {name: Horde, units: [{name: Ogres}, {name: Tanks, arrives_on: 2}]}]}"

typedef struct Moment {
    const char *name, *scenario;
    const char *moves[4]; /* a side's turn, "!" and the umpire's commands, or "?" and a question with its facts */
    bool own_dice;
    const char *opponent;
} Moment;

static const Moment MOMENTS[] = {
    {"charges", FANTASY, {"!modifier Bows -1"}},
    {"deployment", FANTASY_ARMIES(WOOD, "", "", "", "")},
    {"melee", FANTASY, {"!set Ogres morale=12 toughness=8", "charge Pikes Ogres"}},
    {"charged", FANTASY, {"all hold", "Ogres: when charged ask", "charge Pikes Ogres\nmarch Bows north 2"}},
    {"pursuit", FANTASY, {"!result Ogres fail on break", "Pikes: ask pursue\ncharge Pikes Ogres"}},
    {"dice", FANTASY, {"!result Pikes 2\nmodifier Duke +1", "charge Pikes Ogres"}, .own_dice = true},
    {"call", FANTASY, {"!hits Ogres 3"}, .own_dice = true},
    {"plan", FANTASY, {"all: when charged ask\nall hold"}, .opponent = "Horde=search_quick"},
    {"over", FANTASY, {"!add 2 name=Late models=5 at=5,30", "shoot Bows Ogres", "!winner Crown"}},
    {"medieval", MEDIEVAL, {"charge Pikes Levy", "all hold"}},
    {"medieval dice", MEDIEVAL, {"charge Pikes Levy"}, .own_dice = true},
    {"evasion", MEDIEVAL, {"Pikes: when charged ask\nall hold"}},
    {"pool", POOL(""), .opponent = "Horde=cards"},
    {"clashes", POOL(CLASHES), .own_dice = true},
    {"clash", POOL(""), {"?pool.clash attacker=Pikes defender=Ogres"}, .own_dice = true},
    {"company", COMPANY, {"Pikes destroy Ogres"}},
    {"table melee", FANTASY_TABLE, {"?fantasy.melee unit=Pikes enemy=Ogres"}},
    {"table break", FANTASY_TABLE, {"?fantasy.break unit=Pikes enemy=Ogres lost=3 dealt=1"}, .own_dice = true},
    {"table volley", MEDIEVAL_TABLE, {"?medieval.shoot unit=Bows enemy=Levy"}},
    {"table shot", FANTASY_TABLE, {"?fantasy.shoot unit=Bows enemy=Ogres distance=9"}},
    {"table medieval", MEDIEVAL_TABLE, {"?medieval.melee unit=Pikes enemy=Levy"}},
};

static inline void make_move(hm_game *game, const char *move, hm_error **error)
{
    g_auto(GStrv) words = g_strsplit(move + 1, " ", -1);
    if (*move == '?')
        hm_free(
            hm_game_ask(game, *words, (const char *const *)words + 1, &(hm_dice){(int32_t[]){0}, 0}, HM_TEXT, error));
    else if (*move == '!')
        hm_game_overrule(game, move + 1, error);
    else
        hm_game_post(game, NULL, move, error);
}

static inline json_t *export_at(const Moment *moment)
{
    hm_error *error = NULL;
    hm_game_options options = {(const char *const[]){moment->opponent, NULL}, &(uint64_t){1}, moment->own_dice};
    hm_scenario *scenario = hm_scenario_parse(moment->scenario, moment->name, NULL, &error);
    hm_game *game = scenario ? hm_game_new(scenario, NULL, &options, &error) : NULL;
    for (const char *const *move = moment->moves; !error && *move; move++)
        make_move(game, *move, &error);
    if (error)
        g_error("%s: %s", moment->name, hm_error_message(error));
    g_autofree char *text = hm_game_export(game, NULL, NULL);
    hm_game_close(game);
    hm_scenario_free(scenario);
    return json_loads(text, 0, NULL);
}
