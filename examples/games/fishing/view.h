/* The scene, and how it is posed to show a match. */
#ifndef FISHING_VIEW_H
#define FISHING_VIEW_H

#include "fishing/scenery.h"

enum { CAUSTICS_FRAMES = 64 };

typedef struct {
    velo_scene *scene;
    velo_node *bed, *gun, *net, *fish[POND_FISH];
    velo_texture *caustics[CAUSTICS_FRAMES];
} pond_view;

/* Free it even if it fails. */
void view_create(pond_view *view, const fishing_match *match, velo_error *error);
void view_free(pond_view *view);

/* Aims the camera so that the whole pond fits a picture of this size. */
bool view_fit(pond_view *view, velo_pixels pixels, velo_viewfinder *finder, velo_error *error);

void view_pose(pond_view *view, const fishing_match *match, velo_error *error);

#endif
