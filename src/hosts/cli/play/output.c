/* What the prompt prints: text, or one JSON object a line. */
#include "hosts/cli/play/console.h"

#include <jansson.h>
#include <stdio.h>

static void write_message(const Console *console, FILE *out, const char *key, const char *message)
{
    g_autofree char *text = g_strchomp(g_utf8_make_valid(message, -1));
    for (char *at = text; *at; at++)
        *at = g_ascii_iscntrl(*at) && *at != '\n' ? '?' : *at;
    if (console->style != HM_STYLE_JSON) {
        fflush(stdout);
        fprintf(out, "%s\n", text);
        return;
    }
    json_t *json = json_pack("{ss}", key, text);
    json_dumpf(json, stdout, JSON_COMPACT);
    putchar('\n');
    json_decref(json);
}

void console_say(const Console *console, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    write_message(console, stdout, "text", message);
}

/* A person sees a refusal and tries again; a script learns of it from the exit status. */
void console_refuse(Console *console, const char *message)
{
    write_message(console, stderr, "error", message);
    if (!console->typing && console->status == EXIT_DONE)
        console->status = EXIT_BAD_INPUT;
}

void console_print(Console *console, char *part)
{
    if (part) {
        fputs(part, stdout);
        hm_free(part);
        return;
    }
    console_refuse(console, hm_error_message(console->error));
    if (!hm_error_is_bad_input(console->error))
        console->status = EXIT_FAILED;
    g_clear_pointer(&console->error, hm_error_free);
}

void console_show(Console *console, hm_game_part part)
{
    console_print(console, hm_game_show(console->game, console->side, part, console->style, &console->error));
}

void console_show_position(Console *console)
{
    console->stage_shown =
        hm_game_waits_for(console->game) == HM_WAIT_DICE ? console->stage_shown : console_stage(console);
    if (console->style == HM_STYLE_TEXT)
        putchar('\n');
    console_print(console, hm_play_position(console->game, console->side, console->style, &console->error));
}
