/* What a simulation, a sweep, a balance or a grid of odds has found. It borrows nothing from what it was made of. */
#ifndef HETMAN_STUDY_H
#define HETMAN_STUDY_H

#include <hetman/common.h>

HM_BEGIN_DECLS

typedef struct hm_study hm_study;

void hm_study_free(hm_study *study);

char *hm_study_report(const hm_study *study, hm_format format);
char *hm_study_csv(const hm_study *study);
/* What is doubtful about it. NULL past the last. */
const char *hm_study_warning(const hm_study *study, size_t index);
/* True if the caller stopped it, so that it holds only what was done by then. */
bool hm_study_was_stopped(const hm_study *study);

/* Results never replace a file that the process has read, nor an army, a scenario, a saved game or a campaign. This
 * finds that out before the work. */
bool hm_check_result_file(const char *path, hm_error **error);
bool hm_study_save_csv(const hm_study *study, const char *path, hm_error **error);
/* Saves its chart. `path` ends in .png, .svg or .pdf, which hm_check_picture_name() finds out before the work. */
bool hm_study_draw(const hm_study *study, const char *path, hm_error **error);
bool hm_check_picture_name(const char *path, hm_error **error);

HM_END_DECLS

#endif
