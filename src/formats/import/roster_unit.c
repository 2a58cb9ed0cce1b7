#include "formats/import/roster_unit.h"

#include "engine/wording/translate.h"
#include "formats/import/dialect.h"
#include "formats/import/lexicon.h"
#include "formats/import/loan.h"
#include "formats/import/options.h"
#include "formats/import/ratings.h"

#include <string.h>

/* A unit in the making. */
typedef struct Recruit {
    const RosterForce *force;
    const Node *selection;
    const Lineup *lineup;
    Document *document;
    Inventory *inventory;
    Node *unit;
    bool is_character;
} Recruit;

static int32_t rating_of(const Node *unit, ListedStat stat)
{
    return whole_number(entry_text(unit, STAT_KEYS[stat]));
}

/* For a roster that gives no troop type. */
static const char *kind_by_build(const Recruit *recruit)
{
    enum { HORSES_MOVE = 7, OGRES_WOUNDS = 3, OGRES_STRENGTH = 4, MONSTERS_STRENGTH = 5 };
    const Node *unit = recruit->unit;
    if (recruit->is_character)
        return "infantry";
    if (rating_of(unit, WOUNDS) < OGRES_WOUNDS)
        return rating_of(unit, MOVE) >= HORSES_MOVE ? "cavalry" : "infantry";
    if (rating_of(unit, STRENGTH) >= MONSTERS_STRENGTH)
        return recruit->lineup->models == 1 ? "monster" : "large";
    return rating_of(unit, STRENGTH) >= OGRES_STRENGTH ? "ogre" : "infantry";
}

static const char *stated_type(const Recruit *recruit)
{
    const char *type = troop_type(recruit->selection);
    return *type || !recruit->lineup->body ? type : figure_of(recruit->lineup->body->profile, "kind");
}

/* The 9th Age calls ogres infantry, and gives their height apart. */
static const char *stated_kind(const Recruit *recruit)
{
    const char *type = stated_type(recruit);
    const char *kind = *type ? lexicon_value("kind", type) : category_meaning(recruit->selection, "kind");
    bool is_big = strcmp(kind_by_build(recruit), "infantry") != 0 && rating_of(recruit->unit, WOUNDS) > 1;
    return g_strcmp0(kind, "infantry") == 0 && is_big ? NULL : kind;
}

static const char *choose_kind(const Recruit *recruit)
{
    bool is_fast = strcmp(entry_text(recruit->unit, "kind"), "light_cavalry") == 0;
    const Lineup *lineup = recruit->lineup;
    const char *type = stated_type(recruit);
    const char *stated = stated_kind(recruit);
    if (has_great_mount(lineup))
        return "monster";
    if (is_hull(lineup->body)) {
        const char *kind = lineup->models == 1 ? "monster" : "large";
        inventory_guess(recruit->inventory, _("a machine or chariot with its crew"), kind);
        return kind;
    }
    if (lineup->mount)
        return is_fast || g_strcmp0(stated, "light_cavalry") == 0 ? "light_cavalry" : "cavalry";
    if (stated)
        return is_fast && strcmp(stated, "cavalry") == 0 ? "light_cavalry" : stated;
    const char *kind = is_fast ? "light_cavalry" : kind_by_build(recruit);
    if (*type || strcmp(kind, "infantry") != 0)
        inventory_guess(recruit->inventory, *type ? type : _("the troop type, which is not given"), kind);
    return kind;
}

static bool serves_machine(const Recruit *recruit)
{
    const Lineup *lineup = recruit->lineup;
    const char *likeness = lexicon_value("likeness", stated_type(recruit));
    likeness = likeness ? likeness : category_meaning(recruit->selection, "likeness");
    return lineup->models == 1 || (lineup->body && is_hull(lineup->body)) || g_strcmp0(likeness, "machine") == 0;
}

/* A save in the profile may or may not count the equipment, so the better of the two stands. */
static void put_stated_roll(const Recruit *recruit, const char *key)
{
    const char *text = figure_of(recruit->lineup->body->profile, key);
    if (!*text || means_none(text) || strcmp(text, "0") == 0 || whole_number(text) == 7)
        return;
    g_autofree char *what = g_strdup_printf("%s '%s'", key, text);
    Item *item = inventory_item(recruit->inventory, what, SORT_VALUE);
    if (*text < '1' || *text > '6' || g_ascii_isdigit(text[1]))
        return;
    put_better_roll(recruit->document, recruit->unit, key, *text - '0');
    item_use(item);
    if (text[1 + strspn(text + 1, "+")] || *entry_text(recruit->unit, key) != *text)
        item_approximate(item, entry_text(recruit->unit, key));
}

/* The 9th Age counts a model's own armour upward, as we count pips. */
static int32_t pips_of(const Statline *line)
{
    return line ? clamped(whole_number(figure_of(line->profile, "pips")), 0, 6) : 0;
}

static void put_saves(const Recruit *recruit, Kit *rider, const Kit *steed)
{
    const Lineup *lineup = recruit->lineup;
    Protection *worn = &rider->protection;
    Protection beasts = steed->protection;
    const Node *mount = node_entry(recruit->unit, "mount");
    Meaning likeness = mapping_nearest(rider->intake->mapping, mount ? entry_text(mount, "name") : "");
    if (likeness.rule)
        beasts.barding = greater(beasts.barding, whole_number(entry_text(likeness.rule, "barding")));
    if (mount && node_entry(mount, "wounds")) {
        put_better_roll(recruit->document, steed->striker, "save", save_of(beasts));
    } else {
        worn->suit = greater(worn->suit, beasts.suit);
        worn->barding = greater(worn->barding, beasts.barding);
        worn->hide = greater(worn->hide, beasts.hide);
    }
    worn->hide += pips_of(lineup->body) + pips_of(lineup->mount);
    bool counts_pips = lineup->body && *figure_of(lineup->body->profile, "pips");
    worn->saddle = mount && !rider->is_hull && recruit->force->has_saddle_bonus && !counts_pips;
    put_better_roll(recruit->document, recruit->unit, "save", save_of(*worn));
    if (lineup->body) {
        put_stated_roll(recruit, "save");
        put_stated_roll(recruit, "ward");
    }
}

/* The catalogue's name is a tag, less its edition, so that another army's "Hatred (Hill Folk)" can find them. */
static void take_army(const Recruit *recruit, Kit *kit)
{
    static GRegex *kept;
    g_autofree char *bare =
        first_group(kept_pattern(&kept, "^(.+?)(?: - |: |, )(?:army ?book|.*\\d)"), recruit->force->army);
    g_autofree char *tag = plain_name(bare ? bare : recruit->force->army);
    kit_add_word(kit, recruit->unit, "tags", tag);
    kit_take_army(kit, recruit->force->army);
    for_each_child (rule, recruit->force->rules)
        kit_take_army(kit, entry_text(rule, "name"));
}

/* Returns what lends the mount, or NULL. */
static const Node *borrow_mount(const Recruit *recruit, Intake *intake)
{
    for_each_child (option, entry_list(recruit->selection, "selections")) {
        bool is_unknown = !is_troop(option) && !mapping_known(intake->mapping, entry_text(option, "name")).rule;
        const Node *lender = is_unknown ? loan_find_mount(intake, selection_item(recruit->inventory, option)) : NULL;
        if (lender) {
            loan_ratings(recruit->document, recruit->unit, lender);
            return lender;
        }
    }
    return NULL;
}

static void take_kit(Recruit *recruit, Intake *intake, const Node *const lenders[2])
{
    const Lineup *lineup = recruit->lineup;
    Node *unit = recruit->unit;
    Node *mount = (Node *)node_entry(unit, "mount");
    bool is_machine = lineup->body && is_hull(lineup->body) && stat_number(lineup->body, STRENGTH) <= 0;
    Kit steed = {intake, recruit->inventory, unit, mount ? mount : unit, .serves_machine = serves_machine(recruit)};
    Kit rider = {intake,
                 recruit->inventory,
                 unit,
                 unit,
                 mount ? &steed : NULL,
                 lineup->body && is_hull(lineup->body),
                 steed.serves_machine};
    options_take(lineup, recruit->selection, &rider);
    take_army(recruit, &rider);
    recruit->is_character |= lineup->models == 1 && (has_member(unit, "traits", "general") ||
                                                     has_member(unit, "traits", "battle_standard") || rider.wizard > 0);
    if (lineup->models == 1)
        kit_take_title(&rider, entry_text(recruit->selection, "name"));
    if (is_machine)
        kit_arm_machine(&rider, lineup->body->name);
    kit_finish(&rider, unit);
    kit_finish(&steed, steed.striker);
    for (int index = 0; index < 2; index++)
        if (lenders[index])
            loan_rest(&rider, unit, lenders[index]);
    put_saves(recruit, &rider, &steed);
    /* A `machine` is one weapon for the whole unit, but in a battery each model is a machine and shoots. */
    if (is_machine && node_entry(unit, "weapon"))
        put_text(recruit->document, (Node *)node_entry(unit, "weapon"), "kind",
                 lineup->models == 1 ? "machine" : "other");
}

static void put_class(const Recruit *recruit)
{
    const Lineup *lineup = recruit->lineup;
    Document *document = recruit->document;
    Node *unit = recruit->unit;
    if (lineup->body)
        put_text(document, unit, "kind", choose_kind(recruit));
    if (recruit->is_character && lineup->models == 1)
        put_member(document, unit, "traits", "character");
    /* F28 is for beasts that nobody guides. */
    bool is_guided = recruit->is_character || lineup->statlines->len > 1 || (lineup->body && is_hull(lineup->body));
    if (is_guided && strcmp(entry_text(unit, "kind"), "monster") == 0)
        put_member(document, unit, "traits", "ridden");
    if (category_meaning(recruit->selection, "slot"))
        put_text(document, unit, "slot", category_meaning(recruit->selection, "slot"));
}

bool roster_unit_fill(Intake *intake, const RosterForce *force, const Node *selection, Node *unit)
{
    g_auto(Lineup) lineup = lineup_read(selection);
    g_autoptr(Inventory) inventory = inventory_new();
    Recruit recruit = {force, selection, &lineup, intake->document, inventory, unit, is_character(selection)};
    options_enter(inventory, selection);
    put_text(intake->document, unit, "name", entry_text(selection, "name"));
    put_decimal(intake->document, unit, "models", WHOLE(lineup.models));
    put_decimal(intake->document, unit, "points", points_of(selection));
    const Node *lenders[2] = {lineup.body ? NULL : loan_find(intake, inventory, unit, force->army)};
    if (lineup.body) {
        ratings_put(intake->document, inventory, &lineup, unit);
    } else if (lenders[0]) {
        loan_ratings(intake->document, unit, lenders[0]);
        lenders[1] = borrow_mount(&recruit, intake);
    }
    put_text(intake->document, unit, "name", entry_text(selection, "label"));
    take_kit(&recruit, intake, lenders);
    put_class(&recruit);
    if (node_entry(unit, "powers"))
        options_settle_spells(inventory, selection);
    if (node_entry(unit, "weapon") && lineup.body && *figure_of(lineup.body->profile, "pips") &&
        !node_entry(unit, "shooting"))
        inventory_guess(inventory, "shooting", _("the default"));
    inventory_pass_hushed(inventory, force->inventory);
    inventory_close(inventory, intake, unit);
    if (lineup.models == 1 && rating_of(unit, WOUNDS) == 1 && !has_member(unit, "traits", "character"))
        intake_warn(intake, _("%s is a single model with one wound. Its number may be missing."),
                    entry_text(unit, "name"));
    if (!lineup.body && !lenders[0])
        intake_warn(intake, _("%s has no profile, so it has the default ratings."), entry_text(unit, "name"));
    return lenders[0] || lineup.crew || (lineup.body && *lineup.body->values[MELEE]);
}
