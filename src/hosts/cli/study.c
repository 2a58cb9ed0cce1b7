#include "hosts/cli/study.h"

#include "hosts/cli/command.h"
#include "hosts/cli/ranks.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"

static atomic_bool interrupted;
static struct {
    bool visible, drawn;
    gint64 began, next_drawing;
} bar;

static void interrupt(int signal_number)
{
    (void)signal_number;
    interrupted = true;
}

void begin_progress(bool visible)
{
    sigaction(SIGINT, &(struct sigaction){.sa_handler = interrupt, .sa_flags = SA_RESTART}, NULL);
    bar.visible = visible && isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
    bar.began = g_get_monotonic_time();
    bar.next_drawing = bar.began + G_USEC_PER_SEC / 4;
}

static void draw_bar(double done, double seconds)
{
    enum { WIDTH = 24 };
    int left = (int)MIN(seconds * (1 - done) / done + 0.5, G_MAXINT);
    fputs(ERASE_LINE, stderr);
    for (int cell = 0; cell < WIDTH; cell++)
        fputs(cell + 0.5 < done * WIDTH ? "█" : "░", stderr);
    fprintf(stderr, _(" %3d%%, %d:%02d to go. Ctrl-C prints what is done."), (int)(done * 100), left / 60, left % 60);
    bar.drawn = true;
}

bool show_progress(void *context, double done)
{
    (void)context;
    gint64 now = g_get_monotonic_time();
    if (bar.visible && done > 0 && now >= bar.next_drawing) {
        draw_bar(done, (double)(now - bar.began) / G_USEC_PER_SEC);
        bar.next_drawing = now + G_USEC_PER_SEC / 10;
    }
    return !interrupted;
}

void end_progress(void)
{
    if (bar.drawn)
        fputs(ERASE_LINE, stderr);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_study, hm_study_free)

void outputs_clear(Outputs *outputs)
{
    g_free(outputs->csv);
    g_free(outputs->chart);
}

static bool prints_csv(const Outputs *outputs)
{
    return g_strcmp0(outputs->csv, "-") == 0;
}

bool check_outputs(const Outputs *outputs, const Invocation *call)
{
    hm_error *error = NULL;
    if (outputs->chart && !hm_check_picture_name(outputs->chart, &error))
        return !report_error(error);
    if (outputs->csv && outputs->csv[0] == '-' && !prints_csv(outputs))
        return !usage_error(_("--csv needs the name of a file, or '-' to print."));
    if (prints_csv(outputs) && call->format == HM_JSON)
        return !usage_error(_("Only one of --json and '--csv -' can be printed."));
    const char *const files[] = {prints_csv(outputs) ? NULL : outputs->csv, outputs->chart};
    for (size_t index = 0; index < G_N_ELEMENTS(files); index++)
        if (files[index] && !hm_check_result_file(files[index], &error))
            return !report_error(error);
    return true;
}

/* The result is printed first, so that a file that cannot be written does not lose it. */
int deliver(hm_study *study, const Outputs *outputs, hm_format format, hm_error **error)
{
    g_autoptr(hm_study) owned = study;
    if (!owned)
        return report_error(*error);
    for (size_t index = 0; hm_study_warning(study, index); index++)
        print_warning(hm_study_warning(study, index));
    finish(prints_csv(outputs) ? hm_study_csv(study) : hm_study_report(study, format), error);
    if ((outputs->csv && !prints_csv(outputs) && !hm_study_save_csv(study, outputs->csv, error)) ||
        (outputs->chart && !hm_study_draw(study, outputs->chart, error)))
        return report_error(*error);
    if (!hm_study_was_stopped(study))
        return EXIT_DONE;
    fputs(_("hetman: Stopped early. The figures are of the battles played so far.\n"), stderr);
    return EXIT_FAILED;
}

void study_options_clear(StudyOptions *options)
{
    g_free(options->battles);
    g_free(options->until);
    g_free(options->seed);
    g_free(options->threads);
    g_strfreev(options->players);
    outputs_clear(&options->outputs);
}

hm_subject subject_at(const char *path, const StudyOptions *options, const Invocation *call)
{
    return (hm_subject){path, .house_rules = (const char *const *)call->house_rules,
                        .players = (const char *const *)options->players};
}

/* The sign is required: a bare 0.05 might mean either 5% or 0.05%. */
static bool read_precision(const char *text, double *precision)
{
    g_autofree char *number = g_strdelimit(g_strdup(text), ",", '.');
    char *end = NULL;
    double percent = g_ascii_strtod(number, &end);
    *precision = percent / 100;
    return (g_str_equal(g_strstrip(end), "%") && percent >= 0.01 && percent <= 50) ||
           !usage_error(_("--until cannot be '%s'. It must be from 0.01%% to 50%%, with the percent sign."), text);
}

/* Each rank may have drawn a seed of its own. */
static void share_seed(hm_plan *plan)
{
    plan->seed = plan->team->rank == 0 ? plan->seed : 0;
    plan->team->merge(plan->team->context, &plan->seed, sizeof plan->seed);
}

bool begin_study(const StudyOptions *options, const Invocation *call, hm_plan *plan)
{
    uint64_t battles = 0;
    uint64_t threads = 0;
    *plan = (hm_plan){.swap = options->swap, .progress = show_progress};
    if (!read_seed(options->seed, &plan->seed) ||
        (options->battles && !read_count("--battles", options->battles, 1, HM_BATTLE_LIMIT, &battles)) ||
        (options->threads && !read_count("--threads", options->threads, 1, HM_THREAD_LIMIT, &threads)) ||
        (options->until && !read_precision(options->until, &plan->precision)) ||
        !check_outputs(&options->outputs, call))
        return false;
    plan->battles = (uint32_t)battles;
    plan->threads = (int)threads;
    plan->team = join_ranks();
    if (plan->team)
        share_seed(plan);
    begin_progress(is_first_rank());
    return true;
}

int end_study(hm_study *study, const StudyOptions *options, const Invocation *call, const hm_plan *plan,
              hm_error **error)
{
    end_progress();
    if (study)
        leave_ranks(plan->team);
    if (!study || is_first_rank())
        return deliver(study, &options->outputs, call->format, error);
    hm_study_free(study);
    return EXIT_DONE;
}
