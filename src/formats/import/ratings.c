#include "formats/import/ratings.h"

#include "engine/base/decimal.h"
#include "engine/wording/translate.h"
#include "formats/import/dialect.h"

typedef struct Rater {
    Document *document;
    Inventory *inventory;
    Node *map;
    const char *prefix; /* of the map's keys: "" or "mount." */
} Rater;

static bool put_if_accepted(const Rater *rater, ListedStat stat, const char *text)
{
    g_autofree char *path = g_strconcat(rater->prefix, STAT_KEYS[stat], NULL);
    bool accepted = dialect_accepts(fantasy_dialect(), path, text);
    if (accepted)
        put_text(rater->document, rater->map, STAT_KEYS[stat], text);
    return accepted;
}

static void approximate(const Rater *rater, const Statline *line, ListedStat stat, int32_t number)
{
    char text[DECIMAL_TEXT_SIZE];
    g_autofree char *what = g_strdup_printf("%s %s '%s'", line->name, STAT_KEYS[stat], line->values[stat]);
    bool usable = number >= 0 && put_if_accepted(rater, stat, decimal_write((int64_t)number * ONE, text));
    inventory_guess(rater->inventory, what, usable ? text : _("the default"));
}

/* A dash means that the model cannot do that at all. */
static void put_stat(const Rater *rater, const Statline *line, ListedStat stat)
{
    const char *text = line->values[stat];
    bool exact = is_dash(text) ? stat != TOUGHNESS && stat != MORALE && put_if_accepted(rater, stat, "0")
                               : *text != '+' && *text && put_if_accepted(rater, stat, text);
    if (!exact)
        approximate(rater, line, stat, rating_estimate(text));
}

/* A mount sets the pace, and what a hull lacks comes from its crew or its team. */
static const Statline *source_of(const Lineup *lineup, ListedStat stat)
{
    const Statline *mount = lineup->mount;
    bool mount_has_it = mount && !stat_is_blank(mount, stat);
    if (stat == MOVE && mount_has_it)
        return mount;
    if (!stat_is_blank(lineup->body, stat))
        return lineup->body;
    if (lineup->crew && !stat_is_blank(lineup->crew, stat))
        return lineup->crew;
    if (mount_has_it && is_hull(lineup->body))
        return mount;
    for (const Statline *line = lineup_statlines(lineup); stat == MOVE && line->profile; line++)
        if (!stat_is_blank(line, MOVE))
            return line;
    return lineup->body;
}

static bool has_own_wounds(const Lineup *lineup)
{
    return lineup->models == 1 && !is_hull(lineup->body) && stat_number(lineup->mount, WOUNDS) > 1;
}

bool has_great_mount(const Lineup *lineup)
{
    enum { MONSTROUS_BONUS = 3 };
    return lineup->mount && (has_own_wounds(lineup) || rating_bonus(lineup->mount->values[WOUNDS]) >= MONSTROUS_BONUS);
}

static void put_mount(const Rater *rider, const Lineup *lineup)
{
    static const ListedStat BLOWS[] = {MELEE, STRENGTH, INITIATIVE, ATTACKS};
    static const ListedStat BODY[] = {MOVE, TOUGHNESS, WOUNDS, MORALE};
    const Statline *mount = lineup->mount;
    Rater rater = {rider->document, rider->inventory, put_branch(rider->document, rider->map, "mount", NODE_MAP),
                   "mount."};
    g_autofree char *name = squeeze_spaces(mount->name);
    if (dialect_accepts(fantasy_dialect(), "mount.name", name))
        put_text(rater.document, rater.map, "name", name);
    for (int index = 0; index < COUNT_OF(BLOWS); index++)
        put_stat(&rater, mount, BLOWS[index]);
    for (int index = 0; index < COUNT_OF(BODY); index++) {
        ListedStat stat = BODY[index];
        int32_t bonus = rating_bonus(mount->values[stat]);
        if (bonus > 0 && stat_number(lineup->body, stat) > 0)
            approximate(rider, mount, stat, stat_number(lineup->body, stat) + bonus);
        else if (has_own_wounds(lineup))
            put_stat(&rater, mount, stat);
        else if (stat == WOUNDS && stat_number(mount, WOUNDS) > stat_number(lineup->body, WOUNDS))
            approximate(rider, mount, stat, stat_number(mount, WOUNDS));
    }
}

/* A war machine has no attacks but those of its whole crew. */
static void put_crews_attacks(const Rater *rater, const Lineup *lineup)
{
    int32_t hands = number_of(lineup->crew->owner) / lineup->models;
    if (hands > 1 && stat_number(lineup->crew, ATTACKS) > 0)
        approximate(rater, lineup->crew, ATTACKS, hands * stat_number(lineup->crew, ATTACKS));
}

void ratings_put(Document *document, Inventory *inventory, const Lineup *lineup, Node *unit)
{
    const Rater rater = {document, inventory, unit, ""};
    for (ListedStat stat = 0; stat < STAT_COUNT; stat++) {
        const Statline *source = source_of(lineup, stat);
        /* Not every game has a skill at shooting. */
        if (stat != SHOOTING || node_entry(entry_list(source->profile, "figures"), "shooting"))
            put_stat(&rater, source, stat);
    }
    if (lineup->crew && source_of(lineup, ATTACKS) == lineup->crew)
        put_crews_attacks(&rater, lineup);
    if (lineup->mount)
        put_mount(&rater, lineup);
}

void ratings_put_mount(Document *document, Inventory *inventory, const Lineup *lineup, Node *unit)
{
    const Rater rater = {document, inventory, unit, ""};
    if (!stat_is_blank(lineup->mount, MOVE))
        put_stat(&rater, lineup->mount, MOVE);
    put_mount(&rater, lineup);
}
