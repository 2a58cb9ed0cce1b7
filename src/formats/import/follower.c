#include "formats/import/follower.h"

#include "formats/import/lexicon.h"

#include <string.h>

static const char *text_under(const Header *header, const Node *row, const char *path)
{
    const Node *cell = header_cell(header, row, path);
    return cell ? cell->value.text : "";
}

Statline row_statline(const Header *header, const Node *row)
{
    const char *name = text_under(header, row, header_cell(header, row, MODEL_NAME) ? MODEL_NAME : "name");
    Statline line = {name + strspn(name, "+-> ")};
    for (ListedStat stat = 0; stat < STAT_COUNT; stat++)
        line.values[stat] = text_under(header, row, STAT_KEYS[stat]);
    return line;
}

/* What its name, the brackets after its name, or its type says that it is. A letter or two could be anything. */
static const char *label_of(const Header *header, const Node *row, const char *name, const char *section)
{
    const char *const texts[] = {name, strchr(name, '(') ? strchr(name, '(') + 1 : "", text_under(header, row, "kind"),
                                 text_under(header, row, "slot")};
    const char *label = NULL;
    for (int index = 0; !label && index < COUNT_OF(texts); index++)
        label = strlen(texts[index]) > 2 ? lexicon_value(section, texts[index]) : NULL;
    return label;
}

/* Before its name, its price or a rating. */
static bool has_sign(const Header *header, const Node *units_row, const Node *row, const Statline *line)
{
    const char *name = text_under(header, row, "name");
    bool marked = *name == '+' || *name == '>' ||
                  (*name == '-' && name[1] == ' ' && *text_under(header, units_row, "name") != '-');
    marked |= *text_under(header, row, "points") == '+';
    for (ListedStat stat = 0; stat < STAT_COUNT; stat++)
        marked |= *line->values[stat] == '+';
    return marked;
}

/* It names a model, and repeats or leaves blank the unit's name. */
static bool runs_on(const Header *header, const Node *units_row, const Node *row)
{
    const char *name = text_under(header, row, "name");
    bool shares_name = !*name || strcmp(name, text_under(header, units_row, "name")) == 0;
    return shares_name && header_cell(header, row, MODEL_NAME) && !header_cell(header, row, "models");
}

static bool rides_under(const Statline *line, const Statline *rider)
{
    enum { FASTEST_RIDER = 6 };
    int32_t pace = greater(stat_number(rider, MOVE), 0);
    bool is_faster = stat_number(line, MOVE) > pace && pace <= FASTEST_RIDER && *rider->values[MELEE];
    return is_faster && stat_number(line, SHOOTING) <= 0 && stat_number(line, MELEE) > 0;
}

static bool leads(const Statline *line, const Statline *troops)
{
    if (rating_bonus(line->values[ATTACKS]) > 0 || rating_bonus(line->values[SHOOTING]) > 0)
        return true;
    return *troops->values[TOUGHNESS] && is_leader_of(line, troops) &&
           stat_number(line, WOUNDS) == stat_number(troops, WOUNDS);
}

Follower row_follows(const Header *header, const Node *units_row, const Node *row)
{
    enum { DEAREST_LEADER = 50 };
    if (header->dialect != fantasy_dialect())
        return (Follower){OWN_UNIT};
    Statline troops = row_statline(header, units_row);
    Statline line = row_statline(header, row);
    int32_t models = whole_number(text_under(header, units_row, "models"));
    int32_t count = whole_number(text_under(header, row, "models"));
    bool is_unpriced = header_cell(header, units_row, "points") && whole_number(text_under(header, row, "points")) == 0;
    bool is_uncounted = count == 0 && (models > 0 || is_unpriced);
    bool is_signed = has_sign(header, units_row, row, &line);
    bool marked = (is_signed || runs_on(header, units_row, row)) && !g_ascii_isdigit(*line.name);
    bool is_beast = rides_under(&line, &troops);

    bool called_mount = label_of(header, row, line.name, "mount") && stat_number(&line, SHOOTING) <= 0 &&
                        (is_beast || is_uncounted) && (count == 0 || count == models);
    bool cannot_be_hurt = stat_is_blank(&line, TOUGHNESS) && !stat_is_blank(&troops, TOUGHNESS);
    if (called_mount || (is_beast && (marked || cannot_be_hurt || (is_unpriced && (count == 0 || count == models)))))
        return (Follower){FOLLOWS_AS_MOUNT};

    const char *officer = label_of(header, row, line.name, "command");
    bool could_serve =
        count <= 1 && models != 1 && stat_number(&line, WOUNDS) <= greater(stat_number(&troops, WOUNDS), 1);
    if (could_serve && officer && (models > 1 || marked || *troops.values[WOUNDS]))
        return (Follower){FOLLOWS_AS_OFFICER, officer};
    bool is_cheap = whole_number(text_under(header, row, "points")) <= DEAREST_LEADER;
    if (could_serve && is_cheap && leads(&line, &troops) && !g_ascii_isdigit(*line.name) &&
        (marked || models > 1 || is_unpriced))
        return (Follower){FOLLOWS_AS_OFFICER, "leader"};
    /* A price and a body of its own make it a second unit of that name. */
    bool is_whole = !is_signed && g_ascii_isdigit(*text_under(header, row, "points")) &&
                    stat_number(&line, TOUGHNESS) > 0 && header_cell(header, row, "name");
    return (Follower){marked && !is_whole ? FOLLOWS_AS_EXTRA : OWN_UNIT};
}
