/* Paper for the table: a measured map, a reference sheet, and for each side a briefing and a card for each unit. */
#ifndef HETMAN_PAPER_H
#define HETMAN_PAPER_H

#include <hetman/game.h>
#include <hetman/scenario.h>

HM_BEGIN_DECLS

/* With all of it zero, or a NULL pointer for it, the paper is the whole of it on A4. */
typedef struct hm_paper_options {
    const char *side;  /* a name, or 1 or 2: it then holds none of the other's secrets */
    const char *parts; /* any of "map, briefing, card, reference" */
    const char *size;  /* "a4" or "letter" */
    bool one_sided;    /* leaves out the blank pages that printing on both sides needs */
    uint64_t reserved[4];
} hm_paper_options;

/* Writes a file whose name ends in .pdf. Returns how many pages it has, or 0 on error. */
int32_t hm_scenario_write_paper(const hm_scenario *scenario, const hm_paper_options *options, const char *path,
                                hm_error **error);
/* Refuses a path or a size as that would, so that a caller can ask before it makes the scenario. */
bool hm_check_paper(const hm_paper_options *options, const char *path, hm_error **error);

/* All that it says, for a screen to lay out: the Paper of web/src/api/paper.ts. */
char *hm_scenario_paper(const hm_scenario *scenario, const hm_paper_options *options, hm_error **error);
/* The same for a game's scenario, with only what the seat knew before the battle began. */
char *hm_game_paper(const hm_game *game, hm_seat seat, hm_error **error);

HM_END_DECLS

#endif
