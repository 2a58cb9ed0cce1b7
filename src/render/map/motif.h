/* The small signs that are scattered over terrain. Each is drawn about the origin; `luck`, 0 to 1, varies it. */
#pragma once

#include "render/map/frame.h"

typedef void Motif(cairo_t *cr, Colour ink, double luck);

Motif motif_tree, motif_bush, motif_ripple, motif_waves, motif_reeds, motif_puddle, motif_flake, motif_grains,
    motif_swirl, motif_hachure, motif_stones, motif_arch, motif_rubble, motif_tiles, motif_paving, motif_stakes,
    motif_tent, motif_crag, motif_tuft;
