#include "generate.h"

typedef struct Troop {
    const char *keys;
    int models, points; /* for the usual size */
} Troop;

static const Troop FANTASY[] = {
    {"save: 5, armour: light, command: [leader, standard]", 20, 140},
    {"melee: 2, morale: 6", 24, 90},
    {"melee: 4, strength: 4, morale: 8, save: 4, armour: heavy, command: [leader]", 15, 240},
    {"toughness: 4, initiative: 2, traits: [frenzy]", 15, 150},
    {"weapon: {kind: bow, range: 24, strength: 3}", 14, 115},
    {"weapon: {kind: other, range: 30, strength: 4}", 12, 110},
    {"shooting: 4, traits: [skirmish, scout], weapon: {kind: bow, range: 20, strength: 3}", 10, 100},
    {"kind: cavalry, move: 7, melee: 4, strength: 4, morale: 8, save: 3, armour: heavy", 8, 210},
    {"kind: light_cavalry, move: 9, save: 6, weapon: {kind: bow, range: 18, strength: 3}", 8, 125},
    {"kind: ogre, move: 6, strength: 4, toughness: 4, wounds: 3, attacks: 3, traits: [fear]", 5, 185},
    {NULL},
};

static const Troop MEDIEVAL[] = {
    {"arm: knights, grade: veteran", 12, 240},
    {"arm: knights, grade: regular", 12, 200},
    {"arm: horse, weight: medium, grade: regular, officer: true", 14, 170},
    {"arm: horse, weight: light, grade: regular, weapon: {kind: bow, range: 30}", 12, 130},
    {"weight: heavy, grade: veteran, officer: true", 20, 200},
    {"weight: heavy, grade: mercenary", 20, 160},
    {"weight: medium, grade: recruit", 24, 130},
    {"weight: light, grade: militia", 30, 90},
    {"weight: light, grade: regular, weapon: {kind: bow, range: 45}", 16, 130},
    {NULL},
};

static const Troop POOL[] = {
    {"category: heavy foot, value: 4, command: 3, defence: 3, advantage: {horse: 2}", 10, 160},
    {"category: light foot, value: 2, command: 3, defence: 1, advantage: {guns: 2}", 14, 110},
    {"category: light foot, value: 3, command: 4, attack: 1, advantage: {heavy foot: 1}", 10, 150},
    {"category: horse, value: 5, command: 4, attack: 3, advantage: {light foot: 2}", 7, 190},
    {"category: horse, value: 4, command: 3, attack: 2, advantage: {guns: 3}", 8, 130},
    {"category: guns, value: 6, command: 4, defence: 2, advantage: {heavy foot: 3}", 5, 140},
    {NULL},
};

typedef struct Setting {
    const char *rules, *size_key;
    const Troop *troops;
    const char *general; /* NULL with no field */
    int width, depth, turns;
} Setting;

static const Setting SETTINGS[] = {
    {"fantasy", "models", FANTASY, "models: 12, points: 250, melee: 5, strength: 4, morale: 9, save: 4", 72, 48, 6},
    {"medieval", "models", MEDIEVAL, "models: 12, points: 300, arm: knights, grade: guard", 180, 120, 10},
    {"pool", "units", POOL},
};

static void add_ground(GString *text, GRand *random, const Setting *setting)
{
    static const char *const KINDS[] = {"forest", "marsh", "ruins", "scrub", "mud"};
    int width = setting->width * g_rand_int_range(random, 8, 12) / 10;
    int depth = setting->depth;
    g_string_append_printf(text, "turns: %d\nfield: {width: %d, depth: %d}\nterrain:\n",
                           setting->turns + g_rand_int_range(random, -1, 3), width, depth);
    for (int count = g_rand_int_range(random, 1, 6); count > 0; count--) {
        int west = g_rand_int_range(random, 0, width * 4 / 5);
        int south = g_rand_int_range(random, depth / 5, depth * 3 / 5);
        int east = west + g_rand_int_range(random, width / 12, width / 5);
        int north = south + g_rand_int_range(random, depth / 10, depth / 5);
        g_string_append_printf(text, "  - {kind: %s, area: [[%d, %d], [%d, %d], [%d, %d], [%d, %d]]}\n",
                               KINDS[g_rand_int_range(random, 0, G_N_ELEMENTS(KINDS))], west, south, east, south, east,
                               north, west, north);
    }
    int objectives = g_rand_int_range(random, 0, 4);
    g_string_append(text, objectives > 0 ? "objectives:\n" : "");
    for (int number = 1; number <= objectives; number++) {
        int x = g_rand_int_range(random, width / 6, width * 5 / 6);
        int y = g_rand_int_range(random, depth / 3, depth * 2 / 3);
        g_string_append_printf(text, "  - {name: Place %d, at: [%d, %d], points: 150}\n", number, x, y);
    }
}

static void add_army(GString *text, GRand *random, const Setting *setting, const char *name, int points)
{
    int kinds = 0;
    while (setting->troops[kinds].keys)
        kinds++;
    g_string_append_printf(text, "  - name: %s\n    units:\n", name);
    if (setting->general)
        g_string_append_printf(text, "      - {name: %s General, %s, traits: [general]}\n", name, setting->general);
    for (int number = 1; points > 60; number++) {
        const Troop *troop = &setting->troops[g_rand_int_range(random, 0, kinds)];
        int models = troop->models * g_rand_int_range(random, 8, 14) / 10;
        int price = troop->points * models / troop->models;
        g_string_append_printf(text, "      - {name: %s %d, %s: %d, points: %d, %s}\n", name, number, setting->size_key,
                               models, price, troop->keys);
        points -= price;
    }
}

char *generate_scenario(const char *rules, guint32 seed)
{
    const Setting *setting = SETTINGS;
    while (!g_str_equal(setting->rules, rules))
        if (++setting == SETTINGS + G_N_ELEMENTS(SETTINGS))
            return NULL;
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "name: Generated %u\nrules: %s\n", seed, rules);
    if (setting->general)
        add_ground(text, random, setting);
    int points = setting->general ? g_rand_int_range(random, 600, 1500) : g_rand_int_range(random, 500, 1000);
    g_string_append(text, "sides:\n");
    add_army(text, random, setting, "South", points);
    add_army(text, random, setting, "North", points);
    return g_string_free(text, FALSE);
}
