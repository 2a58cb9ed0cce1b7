/* Reads lines, from a terminal through libedit or from a pipe. */
#include "hosts/cli/play/console.h"

#include <errno.h>
#include <fcntl.h>
#include <histedit.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Ctrl-C ends the standard input. A flag alone would be missed by a read that begins just after the signal. */
static volatile sig_atomic_t interrupted;
static int real_input, empty_input;

static void end_input(int number G_GNUC_UNUSED)
{
    int error = errno;
    interrupted = true;
    dup2(empty_input, STDIN_FILENO);
    errno = error;
}

static void interrupt_watch(void)
{
    real_input = dup(STDIN_FILENO);
    empty_input = open("/dev/null", O_RDONLY);
    sigaction(SIGINT, &(struct sigaction){.sa_handler = end_input, .sa_flags = SA_RESTART}, NULL);
}

/* Gives the standard input back. Ctrl-C is ignored from here on. */
static void interrupt_unwatch(void)
{
    signal(SIGINT, SIG_IGN);
    dup2(real_input, STDIN_FILENO);
    close(real_input);
    close(empty_input);
}

enum { LINES_REMEMBERED = 500 };

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static Console *console_at(EditLine *editor)
{
    void *console = NULL;
    el_get(editor, EL_CLIENTDATA, &console);
    return console;
}

static const char *prompt_of(const Console *console)
{
    if (console->proposed)
        return _("Go ahead? [Y/n] ");
    return hm_game_waits_for(console->game) == HM_WAIT_DICE ? _("dice> ") : "> ";
}

static const char *prompt(EditLine *editor)
{
    return prompt_of(console_at(editor));
}

static GStrv candidates(const Console *console, const char *start, bool first_word)
{
    g_autofree char *known = hm_play_complete(console->game, console->side, start, NULL);
    g_autoptr(GString) list = g_string_new(known);
    for (size_t index = 0; first_word && console_word(index); index++)
        if (g_ascii_strncasecmp(console_word(index), start, strlen(start)) == 0)
            g_string_append_printf(list, "%s\n", console_word(index));
    return g_strsplit(g_strchomp(list->str), "\n", -1);
}

static char *common_start(GStrv words)
{
    char *common = g_strdup(words[0]);
    for (GStrv word = words; *word; word++)
        while (!g_str_has_prefix(*word, common))
            *g_utf8_prev_char(common + strlen(common)) = '\0';
    return common;
}

static unsigned char complete(EditLine *editor, int key G_GNUC_UNUSED)
{
    const LineInfo *line = el_line(editor);
    const char *from = line->cursor;
    while (from > line->buffer && !strchr(" :;,", from[-1]))
        from--;
    g_autofree char *start = g_strndup(from, (size_t)(line->cursor - from));
    g_auto(GStrv) words = candidates(console_at(editor), start, from == line->buffer);
    if (!words[0])
        return CC_ERROR;
    g_autofree char *common = common_start(words);
    long typed = g_utf8_strlen(start, -1);
    if (words[1] && g_utf8_strlen(common, -1) <= typed) {
        g_autofree char *list = g_strjoinv("  ", words);
        printf("\n%s\n", list);
        return CC_REDISPLAY;
    }
    el_deletestr(editor, (int)typed);
    el_insertstr(editor, common);
    if (!words[1])
        el_insertstr(editor, " ");
    return CC_REFRESH;
}

static void obey(Console *console, const char *line)
{
    g_autofree char *text = g_strdup(line + (g_str_has_prefix(line, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0));
    g_strstrip(g_strdelimit(text, "\t", ' '));
    if (!console->typing && console->style == HM_STYLE_TEXT && *text)
        console_say(console, "%s%s", prompt_of(console), text);
    console_obey(console, text);
    console->leaving |= fflush(stdout) != 0;
}

static void read_terminal(Console *console)
{
    HistEvent event;
    History *past = history_init();
    history(past, &event, H_SETSIZE, LINES_REMEMBERED);
    history(past, &event, H_SETUNIQUE, 1);
    EditLine *editor = el_init("hetman", stdin, stdout, stderr);
    el_set(editor, EL_CLIENTDATA, console);
    el_set(editor, EL_EDITOR, "emacs");
    el_set(editor, EL_SIGNAL, 1);
    el_set(editor, EL_PROMPT, prompt);
    el_set(editor, EL_HIST, history, past);
    el_set(editor, EL_ADDFN, "complete", "Complete a word", complete);
    el_set(editor, EL_BIND, "^I", "complete", NULL);
    el_set(editor, EL_BIND, "^R", "em-inc-search-prev", NULL);
    el_set(editor, EL_BIND, "^W", "ed-delete-prev-word", NULL);
    el_source(editor, NULL);
    const char *line = NULL;
    interrupt_watch();
    for (int length = 0; !console->leaving && !interrupted && (line = el_gets(editor, &length));) {
        if (length > (console->proposed ? (int)sizeof "yes" : 1))
            history(past, &event, H_ENTER, line);
        obey(console, line);
    }
    interrupt_unwatch(); /* Before el_end, which restores the terminal through the standard input. */
    if (interrupted)
        clearerr(stdout); /* An echo that was cut short is not lost output. */
    if (!line)
        putchar('\n');
    el_end(editor);
    history_end(past);
}

static void read_pipe(Console *console)
{
    char *line = NULL;
    size_t size = 0;
    interrupt_watch();
    /* A line that Ctrl-C cut short could be a different order. */
    for (ssize_t length = 0; !console->leaving && (length = getline(&line, &size, stdin)) >= 0 && !interrupted;) {
        if (strlen(line) != (size_t)length)
            console_refuse(console, _("Orders must be UTF-8 text."));
        else
            obey(console, line);
    }
    interrupt_unwatch();
    free(line);
}

void console_converse(Console *console)
{
    fflush(stdout);
    (console->typing ? read_terminal : read_pipe)(console);
}
