/* What the commands share. Each src/hosts/cli/commands/NAME.c defines NAME_command. */
#pragma once

#include <glib.h>
#include <hetman/common.h>
#include <hetman/language.h>
#include <stdbool.h>

#define _(text) hm_translate(text) // NOLINT(bugprone-reserved-identifier): gettext's own convention
#define N_(text) (text)

enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_BAD_INPUT = 2 };

typedef struct Command {
    const char *name, *operands, *summary, *example;
    int (*run)(const struct Command *command, char **arguments);
} Command;

/* The command line, once the options are taken out. */
typedef struct Invocation {
    GStrv operands;
    int operand_count;
    hm_format format;
    GStrv house_rules;
    char *help; /* the command's help, if --help was given */
    int status; /* to exit with, if invocation_read() failed */
} Invocation;

void invocation_clear(Invocation *invocation);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Invocation, invocation_clear)

typedef struct Syntax {
    const GOptionEntry *options; /* besides --json, --help and --rule; may be NULL */
    int fewest_operands, most_operands;
    bool takes_house_rules;
    bool handles_help; /* the command prints `help` itself */
} Syntax;

/* False if the command should stop, after --help or a usage error. */
bool invocation_read(Invocation *invocation, const Command *command, char **arguments, Syntax syntax);

/* Each of these prints to standard error and returns the exit status. */
int usage_error(const char *format, ...) G_GNUC_PRINTF(1, 2);
int report_error(hm_error *error);
void print_warning(const char *text);

/* Prints and frees `output`, or if it is NULL reports `*error`. Returns the exit status. */
int finish(char *output, hm_error **error);

/* An option's whole number from `least` to `most`. False after a usage error. */
bool read_count(const char *option, const char *text, uint64_t least, uint64_t most, uint64_t *count);
/* With `text` NULL, draws one. */
bool read_seed(const char *text, uint64_t *seed);
/* Adds to an array of int32_t the numbers between spaces, commas or plus signs. */
bool read_faces(char **operands, uint64_t most, GArray *faces);

/* Speaks the language of --lang, which it takes out of the arguments, or else of the environment. False after a usage
 * error. */
bool choose_language(char **arguments);
/* The caller frees these. */
char *language_codes(const char *separator);
/* GLib words parts of an option's help and errors itself, always in English here. Frees `text`. */
char *with_glib_words_translated(char *text);
