/* Generates a battle: armies, ground and a mission, evened by simulation (docs/new-battle.md). */
#ifndef HETMAN_GENERATE_H
#define HETMAN_GENERATE_H

#include <hetman/experiment.h>
#include <hetman/import.h>

HM_BEGIN_DECLS

#define HM_LEAST_POINTS 100
#define HM_MOST_POINTS 10000

/* Whatever is left zero is drawn, and a NULL request is all zeros. */
typedef struct hm_request {
    const char *rules, *ground, *mission;
    /* Each is an army list, which is filled, or a player's own army in any format, which is never changed. With no
     * data, the name is that of a file or else of a bundled list. */
    hm_import_source armies[2];
    bool reads_no_file; /* so a name with no data can only be a bundled list's */
    /* In place of the rules and the armies: a scenario's text, whose sides and house rules are kept. */
    const char *scenario;
    const char *attacker; /* a side's name, or "1" or "2" */
    int points;
    double width, depth;            /* of the field, in the ruleset's measure */
    int handicap;                   /* the first side's share of the wins, in a hundred, if not 50 */
    const char *const *house_rules; /* "NAME=VALUE", ending with NULL */
    uint64_t reserved[8];
} hm_request;

/* The study's report is the scenario's file. As JSON it is a NewBattle of web/src/api/generate.ts. Of the plan, only
 * the seed, threads, progress and team count. If the progress stops it, it fails, and not as bad input. */
hm_study *hm_generate(const hm_request *request, const hm_plan *plan, hm_error **error);
/* The same as an experiment, which has no study until it is over. */
hm_experiment *hm_experiment_new_battle(const hm_request *request, const hm_plan *plan, hm_error **error);

/* What a request may ask for, as the JSON of Choices in that file. */
char *hm_generate_choices(void);

/* Writes a generated scenario, as JSON if the path ends in .json. It replaces no file that holds anything, which
 * hm_check_new_file() finds out before the work. */
bool hm_study_save_scenario(const hm_study *study, const char *path, hm_error **error);
bool hm_check_new_file(const char *path, hm_error **error);

HM_END_DECLS

#endif
