#include "formats/import/roster_unit.h"

#include "formats/import/dialect.h"
#include "formats/import/lexicon.h"
#include "formats/import/options.h"
#include "formats/import/ratings.h"
#include "wording/translate.h"

#include <string.h>

/* Our word, from a section of values.yaml, for the primary category or else the first that has one. */
static const char *category_meaning(const Node *selection, const char *section)
{
    const char *meaning = NULL;
    for_each_child (category, entry_list(selection, "categories")) {
        const char *word = lexicon_value(section, entry_text(category, "name"));
        if (word && (!meaning || strcmp(entry_text(category, "primary"), "true") == 0))
            meaning = word;
    }
    return meaning;
}

static const char *troop_type(const Node *selection)
{
    for_each_child (profile, entry_list(selection, "profiles"))
        if (*profile_gives(profile, "kind"))
            return profile_gives(profile, "kind");
    return "";
}

bool roster_is_character(const Node *selection)
{
    return category_meaning(selection, "category") || strstr(troop_type(selection), "character");
}

static int64_t rating_of(const Node *unit, Stat stat)
{
    int64_t rating = 0;
    read_decimal(entry_text(unit, STAT_KEYS[stat]), &rating);
    return rating / ONE;
}

/* For a roster that gives no troop type. */
static const char *kind_by_build(const Listing *listing, const Node *unit)
{
    enum { HORSES_MOVE = 7, OGRES_WOUNDS = 3, OGRES_STRENGTH = 4, MONSTERS_STRENGTH = 5 };
    if (listing->is_character)
        return "infantry";
    if (rating_of(unit, WOUNDS) < OGRES_WOUNDS)
        return rating_of(unit, MOVE) >= HORSES_MOVE ? "cavalry" : "infantry";
    if (rating_of(unit, STRENGTH) >= MONSTERS_STRENGTH)
        return listing->lineup->models == 1 ? "monster" : "large";
    return rating_of(unit, STRENGTH) >= OGRES_STRENGTH ? "ogre" : "infantry";
}

static const char *choose_kind(const Listing *listing, Remarks *remarks, const Node *unit)
{
    bool is_fast = strcmp(entry_text(unit, "kind"), "light_cavalry") == 0;
    const Lineup *lineup = listing->lineup;
    const char *type = troop_type(listing->selection);
    type = *type ? type : profile_gives(lineup->body->profile, "kind");
    const char *stated = *type ? lexicon_value("kind", type) : category_meaning(listing->selection, "kind");
    if (has_great_mount(lineup))
        return "monster";
    if (is_hull(lineup->body)) {
        const char *kind = lineup->models == 1 ? "monster" : "large";
        remark_approximated(remarks, _("a machine or chariot with its crew"), kind);
        return kind;
    }
    if (lineup->mount)
        return is_fast || g_strcmp0(stated, "light_cavalry") == 0 ? "light_cavalry" : "cavalry";
    if (stated)
        return is_fast && strcmp(stated, "cavalry") == 0 ? "light_cavalry" : stated;
    const char *kind = is_fast ? "light_cavalry" : kind_by_build(listing, unit);
    if (*type || strcmp(kind, "infantry") != 0)
        remark_approximated(remarks, *type ? type : _("the troop type, which is not given"), kind);
    return kind;
}

/* So that another army's "Hatred (Hill Folk)" can find them. */
static void put_tag(Document *document, const Listing *listing, Node *unit)
{
    g_autofree char *tag = plain_name(entry_text(listing->force, "cataloguename"));
    if (tag[0] && dialect_accepts(fantasy_dialect(), "tags", tag))
        put_member(document, unit, "tags", tag);
}

/* A save in the profile may or may not count the equipment, so the better of the two stands. */
static void put_stated_roll(const Listing *listing, const Kit *kit, const char *key)
{
    const char *text = profile_gives(listing->lineup->body->profile, key);
    const char *held = entry_text(kit->unit, key);
    if (!*text || means_none(text))
        return;
    g_autofree char *what = g_strdup_printf("%s '%s'", key, text);
    char roll[] = {text[0], '\0'};
    if (!g_ascii_isdigit(*text) || !dialect_accepts(fantasy_dialect(), key, roll)) {
        remark_left_out(kit->remarks, what);
        return;
    }
    if (!*held || *held > *text)
        put_text(kit->document, kit->unit, key, roll);
    if (text[1 + strspn(text + 1, "+")] || *entry_text(kit->unit, key) != *text)
        remark_approximated(kit->remarks, what, entry_text(kit->unit, key));
}

static void put_saves(const Listing *listing, Kit *rider, const Kit *mount)
{
    Protection *worn = &rider->protection;
    const Protection *beasts = &mount->protection;
    const Lineup *lineup = listing->lineup;
    if (mount->striker != rider->unit && node_entry(mount->striker, "wounds")) {
        put_save(mount->document, mount->striker, *beasts);
    } else {
        worn->suit = greater(worn->suit, beasts->suit);
        worn->barding = greater(worn->barding, beasts->barding);
        worn->hide = greater(worn->hide, beasts->hide);
    }
    worn->saddle = lineup->mount && !is_hull(lineup->body) &&
                   !lexicon_value("game", entry_text(listing->roster, "gamesystemname"));
    put_save(rider->document, rider->unit, *worn);
    if (lineup->body) {
        put_stated_roll(listing, rider, "save");
        put_stated_roll(listing, rider, "ward");
    }
}

static void arm_machine(const Listing *listing, Kit *kit)
{
    const Statline *body = listing->lineup->body;
    if (!is_hull(body) || stat_number(body, STRENGTH) > 0)
        return;
    kit_arm_machine(kit, entry_text(body->profile, "name"));
    /* A `machine` is one weapon for the whole unit, but in a battery each model is a machine and shoots. */
    Node *weapon = (Node *)node_entry(kit->unit, "weapon");
    if (weapon)
        put_text(kit->document, weapon, "kind", listing->lineup->models == 1 ? "machine" : "other");
}

static bool is_namesake(const Statline *line, const Statline *other)
{
    return other && strcmp(entry_text(line->profile, "name"), entry_text(other->profile, "name")) == 0;
}

/* Those on options are listed with the option, and the leader's with him. */
static void list_spare_profiles(const Listing *listing, Remarks *remarks, bool has_leader)
{
    const Lineup *lineup = listing->lineup;
    for (const Statline *line = lineup_statlines(lineup); line->profile; line++) {
        bool on_option = is_option(line->owner) || is_of_type(line->owner, "crew") ||
                         (has_leader && is_leaders_statline(lineup, line));
        if (!on_option && !is_namesake(line, lineup->body) && !is_namesake(line, lineup->crew) &&
            !is_namesake(line, lineup->mount))
            remark_left_out(remarks, entry_text(line->profile, "name"));
    }
}

void roster_unit_fill(Intake *intake, const Listing *listing, Node *unit)
{
    Document *document = intake->document;
    const Lineup *lineup = listing->lineup;
    g_auto(Remarks) remarks = remarks_new();
    if (lineup->body)
        ratings_put(document, &remarks, lineup, unit);
    else
        intake_warn(intake, _("%s has no profile, so it has the default ratings."), entry_text(unit, "name"));

    Node *steed = (Node *)node_entry(unit, "mount");
    Kit rider = {document, &remarks, unit, unit, .is_hull = lineup->body && is_hull(lineup->body)};
    Kit mount = {document, &remarks, unit, steed ? steed : unit};
    options_take(lineup, listing->selection, &rider, &mount);
    if (lineup->body) {
        put_text(document, unit, "kind", choose_kind(listing, &remarks, unit));
        arm_machine(listing, &rider);
        list_spare_profiles(listing, &remarks, has_member(unit, "command", "leader"));
    }
    put_saves(listing, &rider, &mount);
    if (listing->is_character && lineup->models == 1)
        put_member(document, unit, "traits", "character");
    /* F28 is for beasts that nobody guides. */
    bool is_guided = listing->is_character || lineup->statlines->len > 1 || (lineup->body && is_hull(lineup->body));
    if (is_guided && strcmp(entry_text(unit, "kind"), "monster") == 0)
        put_member(document, unit, "traits", "ridden");
    if (category_meaning(listing->selection, "slot"))
        put_text(document, unit, "slot", category_meaning(listing->selection, "slot"));
    put_tag(document, listing, unit);
    remarks_report(&remarks, intake, unit);
}
