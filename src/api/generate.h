/* For the parts of the API that generate battles. */
#pragma once

#include "api/bridge.h"
#include "studies/generate/request.h"

#include <hetman/generate.h>

/* A request, with what it points at. It also borrows from the public one. */
typedef struct HeldRequest {
    BattleRequest request;
    json_t *scenario;
} HeldRequest;

/* The caller clears `held`, even after a refusal. */
bool read_request(const hm_request *given, uint64_t seed, HeldRequest *held, hm_error **error);
void held_request_clear(HeldRequest *held);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HeldRequest, held_request_clear)

/* experiment.c. The request's seed outranks the plan's. */
hm_experiment *experiment_of_request(const BattleRequest *request, const hm_plan *plan, hm_error **error);
/* Takes the experiment, which may be NULL after an error. */
hm_study *play_all(hm_experiment *experiment, hm_error **error);
