#include "api/generate.h"

#include "engine/wording/translate.h"
#include "formats/draft.h"
#include "formats/file.h"
#include "render/study/new_battle.h"

#include <errno.h>
#include <math.h>

_Static_assert(HM_LEAST_POINTS == LEAST_POINTS && HM_MOST_POINTS == MOST_POINTS, "the public limits are the true ones");

/* One that is out of all range stays so. */
static Length length_of(double given)
{
    return given == 0 ? 0 : (Length)fmin(fmax(given * ONE + 0.5, 1), INT32_MAX);
}

static bool take_scenario(const hm_request *given, HeldRequest *held, GError **error)
{
    if (given->rules || given->armies[0].name || given->armies[1].name)
        return refuse_at(error, NOWHERE, _("'%s' is a scenario, which has its own ruleset and both armies."),
                         "scenario");
    g_autoptr(GBytes) bytes = g_bytes_new_static(given->scenario, strlen(given->scenario));
    const json_t *scenario = held->scenario = scenario_draft_read(bytes, "scenario", error);
    const char *rules = json_string_value(json_object_get(scenario, "rules"));
    held->request.rules = rules ? rules : ruleset_name(usual_ruleset());
    held->request.house_rules = json_object_get(scenario, "house_rules");
    for (size_t side = 0; side < SIDES; side++)
        held->request.armies[side].side = json_array_get(json_object_get(scenario, "sides"), side);
    return scenario != NULL;
}

bool read_request(const hm_request *given, uint64_t seed, HeldRequest *held, hm_error **error)
{
    static const hm_request ZEROS = {0};
    given = given ? given : &ZEROS;
    *held = (HeldRequest){{.seed = seed,
                           .rules = given->rules,
                           .ground = given->ground,
                           .mission = given->mission,
                           .attacker = given->attacker,
                           .reads_no_file = given->reads_no_file,
                           .points = given->points,
                           .width = length_of(given->width),
                           .depth = length_of(given->depth),
                           .share = given->handicap,
                           .assignments = given->house_rules}};
    for (int32_t side = 0; side < SIDES; side++) {
        const hm_import_source *army = &given->armies[side];
        if (!require_argument(army->name || !army->data, "name", error))
            return false;
        held->request.armies[side] =
            (ArmyRequest){army->name, army->data ? g_bytes_new_static(army->data, army->size) : NULL};
    }
    return require_unreserved(given, error) && (!given->scenario || take_scenario(given, held, as_gerror(error)));
}

void held_request_clear(HeldRequest *held)
{
    for (int32_t side = 0; side < SIDES; side++)
        g_bytes_unref(held->request.armies[side].bytes);
    json_decref(held->scenario);
}

hm_experiment *hm_experiment_new_battle(const hm_request *request, const hm_plan *plan, hm_error **error)
{
    g_auto(HeldRequest) held = {0};
    return read_request(request, plan ? plan->seed : 0, &held, error)
               ? experiment_of_request(&held.request, plan, error)
               : NULL;
}

hm_study *hm_generate(const hm_request *request, const hm_plan *plan, hm_error **error)
{
    return play_all(hm_experiment_new_battle(request, plan, error), error);
}

char *hm_generate_choices(void)
{
    return json_finish(new_battle_choices());
}

bool hm_check_new_file(const char *path, hm_error **error)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    g_autofree char *folder = g_path_get_dirname(path);
    if (exists && S_ISREG(old.st_mode) && old.st_size > 0)
        return refuse_at(as_gerror(error), (Place){.file = path},
                         _("This file exists, and will not be overwritten. Name another."));
    int cause = exists ? (S_ISDIR(old.st_mode) ? EISDIR : 0) : g_file_test(folder, G_FILE_TEST_IS_DIR) ? 0 : ENOENT;
    return !cause || refuse_at(as_gerror(error), (Place){.file = path}, _("The file cannot be written: %s."),
                               _(g_strerror(cause)));
}

bool hm_study_save_scenario(const hm_study *study, const char *path, hm_error **error)
{
    const Findings *findings = (const Findings *)study;
    const json_t *scenario = json_object_get(findings->json, "scenario");
    if (!require_argument(json_is_object(scenario), "study", error) || !hm_check_new_file(path, error))
        return false;
    g_autofree char *name = g_ascii_strdown(path, -1);
    g_autofree char *text =
        g_str_has_suffix(name, ".json") ? json_finish(json_incref((json_t *)scenario)) : g_strdup(findings->text);
    return file_write(path, text, strlen(text), as_gerror(error));
}
