/* How a study is run and handed over: its progress, its ranks and its files. */
#pragma once

#include "hosts/cli/command.h"

#include <hetman/generate.h>

/* Where a study goes besides standard output. */
typedef struct Outputs {
    char *csv, *chart;
} Outputs;

extern Outputs outputs;

#define OUTPUT_OPTIONS \
    {"csv", 0, 0, G_OPTION_ARG_FILENAME, &outputs.csv, N_("Save the figures as CSV; '-' prints them"), "FILE"}, \
    { \
        "chart", 0, 0, G_OPTION_ARG_FILENAME, &outputs.chart, N_("Draw a chart, as PNG, SVG or PDF"), "FILE" \
    }

/* --seed, --battles and --threads, of which any may be NULL. False after a usage error. */
bool read_plan_options(const char *seed, const char *battles, const char *threads, hm_plan *plan);
void print_study_warnings(const hm_study *study);

/* Before the work, so that none is wasted. False after a usage error. */
bool check_outputs(Invocation *call);
/* Prints, saves and frees `study`, or if it is NULL reports the call's error. Returns the exit status. */
int deliver(Invocation *call, hm_study *study);

/* Joins any other ranks, and has the plan show progress on a terminal and stop at Ctrl-C. */
void begin_study(hm_plan *plan);
/* The same for work that is of no use unfinished, which Ctrl-C simply ends. A log gets a line for each quarter. */
void begin_making(hm_plan *plan);
/* After either. Whether this rank has a result or an error to hand over. */
bool end_work(bool succeeded);
/* As deliver(), on the first rank alone. */
int end_study(Invocation *call, hm_study *study);

/* --armies, for a battle that is generated. `names` gets two, of which either may be empty. False after a usage error.
 */
bool read_armies(const char *armies, GStrv *names, hm_request *request);
