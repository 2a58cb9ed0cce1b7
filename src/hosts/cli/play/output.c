/* What the prompt prints: text, or one JSON object a line. */
#include "hosts/cli/play/table.h"

#include <jansson.h>
#include <stdio.h>

static void write_message(const Table *table, FILE *out, const char *key, const char *message)
{
    g_autofree char *text = g_strchomp(g_utf8_make_valid(message, -1));
    for (char *at = text; *at; at++)
        *at = g_ascii_iscntrl(*at) && *at != '\n' ? '?' : *at;
    if (table->style != HM_STYLE_JSON) {
        fflush(stdout);
        fprintf(out, "%s\n", text);
        return;
    }
    json_t *json = json_pack("{ss}", key, text);
    json_dumpf(json, stdout, JSON_COMPACT);
    putchar('\n');
    json_decref(json);
}

void table_say(const Table *table, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    write_message(table, stdout, "text", message);
}

/* A person sees a refusal and tries again; a script learns of it from the exit status. */
void table_refuse(Table *table, const char *message)
{
    write_message(table, stderr, "error", message);
    if (!table->typing && table->status == EXIT_DONE)
        table->status = EXIT_BAD_INPUT;
}

void table_print(Table *table, char *part)
{
    if (part) {
        fputs(part, stdout);
        hm_free(part);
        return;
    }
    table_refuse(table, hm_error_message(table->error));
    if (!hm_error_is_bad_input(table->error))
        table->status = EXIT_FAILED;
    g_clear_pointer(&table->error, hm_error_free);
}

void table_show(Table *table, hm_game_part part)
{
    table_print(table, hm_game_show(table->game, table->side, part, table->style, &table->error));
}

void table_show_position(Table *table)
{
    table->stage_shown = hm_game_waits_for(table->game) == HM_WAIT_DICE ? table->stage_shown : table_stage(table);
    if (table->style == HM_STYLE_TEXT)
        putchar('\n');
    table_print(table, hm_play_position(table->game, table->side, table->style, &table->error));
}
