/* What each line does. One that is not a word of the prompt's own is dice, or an order. */
#include "hosts/cli/play/table.h"

#include <glib/gstdio.h>
#include <string.h>

static bool is_one_of(const char *word, const char *choices)
{
    g_auto(GStrv) list = g_strsplit(choices, "|", -1);
    g_autofree char *lower = g_ascii_strdown(word, -1);
    return g_strv_contains((const char *const *)list, lower) || hm_is_alias(word, choices);
}

static bool awaits_dice(const Table *table)
{
    return hm_game_waits_for(table->game) == HM_WAIT_DICE;
}

static void tell_outcome(Table *table, bool changed)
{
    if (changed)
        table_show(table, HM_GAME_NEWS);
    else
        table_print(table, NULL);
    table->played |= changed;
}

static void give_order(Table *table, const char *order)
{
    tell_outcome(table, hm_game_order(table->game, table->side, order, &table->error));
}

static void propose(Table *table, const char *line)
{
    g_autofree char *order = hm_play_spell_out(table->game, table->side, line, NULL);
    g_autofree char *preview = hm_play_preview(table->game, table->side, order, &table->error);
    if (!preview) {
        table_print(table, NULL);
        return;
    }
    if (*preview)
        table_say(table, "%s", preview);
    if (*preview && table->confirms)
        table->proposed = g_strdup(line);
    else
        give_order(table, order);
}

/* False if the line is no answer, but something else to do. */
static bool settle_proposal(Table *table, const char *line)
{
    g_autofree char *order = g_steal_pointer(&table->proposed);
    if (!*line || is_one_of(line, "y|yes") || g_str_equal(line, order)) {
        g_autofree char *orders = hm_play_spell_out(table->game, table->side, order, NULL);
        give_order(table, orders);
        return true;
    }
    table_say(table, "%s", _("The order was not given."));
    return is_one_of(line, "n|no|undo");
}

static void look(Table *table, const char *rest G_GNUC_UNUSED)
{
    table_show_position(table);
}

static void map(Table *table, const char *path)
{
    if (!*path)
        table_show(table, HM_GAME_MAP);
    else if (hm_game_draw(table->game, table->side, path, &table->error))
        table_say(table, _("The map is in %s."), path);
    else
        table_print(table, NULL);
}

static hm_format format_of(const Table *table)
{
    return table->style == HM_STYLE_JSON ? HM_JSON : HM_TEXT;
}

static void odds(Table *table, const char *order)
{
    if (*order)
        table_print(table, hm_game_odds(table->game, table->side, order, format_of(table), &table->error));
    else
        table_refuse(table, _("Say which order, as in 'odds charge knights ogres'."));
}

static void hint(Table *table, const char *rest G_GNUC_UNUSED)
{
    table_print(table, hm_game_hint(table->game, table->side, NULL, format_of(table), &table->error));
}

static void delegate(Table *table, const char *rest G_GNUC_UNUSED)
{
    tell_outcome(table, hm_play_delegate(table->game, table->side, &table->error));
}

static void undo(Table *table, const char *rest G_GNUC_UNUSED)
{
    tell_outcome(table, hm_game_undo(table->game, table->side, &table->error));
}

static void save(Table *table, const char *path)
{
    bool moves = *path && !g_str_equal(path, table->path);
    hm_game *copy = moves ? hm_play_copy(table->game, path, &table->error) : NULL;
    if (moves && !copy) {
        table_print(table, NULL);
        return;
    }
    if (moves) {
        hm_game_close(table->game);
        if (table->unnamed)
            g_remove(table->path);
        g_free(table->path);
        table->game = copy;
        table->path = g_strdup(path);
        table->unnamed = false;
    }
    table->played = true;
    table_say(table, _("Every move is saved in %s."), table->path);
}

static void confirm(Table *table, const char *setting)
{
    if (!is_one_of(setting, "on|off")) {
        table_refuse(table, _("Write 'confirm on' or 'confirm off'."));
        return;
    }
    table->confirms = is_one_of(setting, "on");
    table_say(table, "%s", table->confirms ? _("Risky orders will wait for a yes.") : _("Orders are given at once."));
}

static void quit(Table *table, const char *rest G_GNUC_UNUSED)
{
    table->leaving = true;
}

typedef struct Action {
    const char *word, *synonyms;
    void (*act)(Table *table, const char *rest); /* if NULL, it shows `part` */
    bool takes_words;
    hm_game_part part;
} Action;

static const Action ACTIONS[] = {
    {"look", "l|show|units|status", look},
    {"options", "o|orders", .part = HM_GAME_OPTIONS},
    {"news", "", .part = HM_GAME_NEWS},
    {"log", "", .part = HM_GAME_LOG},
    {"luck", "", .part = HM_GAME_LUCK},
    {"map", "m|picture", map, true},
    {"odds", "", odds, true},
    {"hint", "advice", hint},
    {"auto", "deploy|deploy all|deploy auto|auto deploy", delegate},
    {"undo", "u", undo},
    {"save", "", save, true},
    {"confirm", "", confirm, true},
    {"help", "h|?", table_help, true},
    {"quit", "q|exit", quit},
};

const char *table_word(size_t index)
{
    return index < G_N_ELEMENTS(ACTIONS) ? ACTIONS[index].word : NULL;
}

/* A file's name may be in quotes, or begin with ~/, as it would in a shell. */
static char *argument_of(const char *rest)
{
    size_t length = strlen(rest);
    if (length > 1 && strchr("'\"", *rest) && rest[length - 1] == *rest)
        return g_strndup(rest + 1, length - 2);
    return g_str_has_prefix(rest, "~/") ? g_build_filename(g_get_home_dir(), rest + 2, NULL) : g_strdup(rest);
}

static bool act(Table *table, const char *line)
{
    g_autofree char *first = g_strndup(line, strcspn(line, " "));
    g_autofree char *rest = argument_of(line + strlen(first) + strspn(line + strlen(first), " "));
    for (const Action *action = ACTIONS; action < ACTIONS + G_N_ELEMENTS(ACTIONS); action++) {
        const char *said = action->takes_words ? first : line;
        if (!is_one_of(said, action->word) && !is_one_of(said, action->synonyms))
            continue;
        /* A unit may be called "M Company" or "Map Readers". */
        if (*rest && hm_game_check(table->game, table->side, line, NULL))
            return false;
        if (action->act)
            action->act(table, rest);
        else
            table_show(table, action->part);
        return true;
    }
    return false;
}

static void interpret(Table *table, const char *line)
{
    if (table->proposed && settle_proposal(table, line))
        return;
    if (!*line && table->typing)
        table_show(table, HM_GAME_WAITING);
    if (!*line || *line == '#' || act(table, line))
        return;
    /* Standing orders may be given while a roll is awaited, and "pass" also ends a turn. */
    bool is_order = hm_game_check(table->game, table->side, line, NULL);
    if (!is_order && (awaits_dice(table) || hm_play_is_roll(line)))
        tell_outcome(table, hm_play_roll(table->game, line, &table->error));
    else
        propose(table, line);
}

void table_obey(Table *table, const char *line)
{
    if (!hm_game_refresh(table->game, &table->error)) {
        table_print(table, NULL);
        table->leaving = true;
        table->status = MAX(table->status, EXIT_FAILED);
        return;
    }
    interpret(table, line);
    /* The field is shown once in each turn, when it is first the player's to command, and at the end. */
    if (!awaits_dice(table) && table_stage(table) != table->stage_shown)
        table_show_position(table);
}
