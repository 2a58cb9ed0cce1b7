/* What the commands that make a study share. */
#pragma once

#include "hosts/cli/command.h"

#include <hetman/balance.h>
#include <stdbool.h>

/* Where a study goes besides standard output. */
typedef struct Outputs {
    char *csv, *chart;
} Outputs;

void outputs_clear(Outputs *outputs);

#define OUTPUT_OPTIONS(outputs) \
    {"csv", 0, 0, G_OPTION_ARG_FILENAME, &(outputs).csv, N_("Save the figures as CSV; '-' prints them"), "FILE"}, \
    { \
        "chart", 0, 0, G_OPTION_ARG_FILENAME, &(outputs).chart, N_("Draw a chart, as PNG, SVG or PDF"), "FILE" \
    }

/* Before the work, so that none is wasted. False after a usage error. */
bool check_outputs(const Outputs *outputs, const Invocation *call);
/* Prints, saves and frees `study`, or if it is NULL reports `*error`. Returns the exit status. */
int deliver(hm_study *study, const Outputs *outputs, hm_format format, hm_error **error);

typedef struct StudyOptions {
    char *battles, *until, *seed, *threads;
    gboolean swap;
    GStrv players;
    Outputs outputs;
} StudyOptions;

void study_options_clear(StudyOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StudyOptions, study_options_clear)

#define STUDY_OPTIONS(options) \
    {"battles", 0, 0, G_OPTION_ARG_FILENAME, &(options).battles, N_("How many battles a simulation has"), "N"}, \
        {"until", 0, 0, G_OPTION_ARG_FILENAME, &(options).until, N_("Stop once the odds are known to within this much"), \
         "0.5%"}, \
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &(options).seed, N_("The seed; without it, one is drawn"), "N"}, \
        {"threads", 0, 0, G_OPTION_ARG_FILENAME, &(options).threads, N_("How many threads (one a core)"), "N"}, \
        {"player", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &(options).players, N_("Who commands a side"), "SIDE=PLAYER"}, \
        OUTPUT_OPTIONS((options).outputs)

#define SWAP_OPTION(options) \
    { \
        "swap", 0, 0, G_OPTION_ARG_NONE, &(options).swap, N_("Play from both edges and with both first turns"), NULL \
    }

/* That file, with the house rules and players given. */
hm_subject subject_at(const char *path, const StudyOptions *options, const Invocation *call);

/* Joins any other ranks, and has the plan show progress on a terminal and stop at Ctrl-C. False after a usage error. */
bool begin_study(const StudyOptions *options, const Invocation *call, hm_plan *plan);
/* As deliver(), on the first rank alone. */
int end_study(hm_study *study, const StudyOptions *options, const Invocation *call, const hm_plan *plan,
              hm_error **error);

/* A progress bar on a terminal, and Ctrl-C as a request to stop. */

void begin_progress(bool visible);
/* For an hm_plan. False once Ctrl-C has been pressed. */
bool show_progress(void *context, double done);
void end_progress(void);
