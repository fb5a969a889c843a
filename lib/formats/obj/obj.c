#include "formats/obj/obj.h"

bool velo_obj_read(velo_model_file *file, velo_node *model)
{
    velo_obj obj = {0};
    const bool parsed = velo_obj_parse(&obj, file);
    const size_t count = obj.materials.list.count;
    velo_look *looks = parsed ? velo_allocate(count, sizeof *looks, file->error) : NULL;
    const bool done = looks && velo_obj_find_looks(&obj, file, looks) &&
                      velo_model_add_soup(file, &obj.soup, looks, count, model);
    free(looks);
    free(obj.library_places.items);
    velo_names_free(&obj.libraries);
    velo_names_free(&obj.materials);
    velo_soup_free(&obj.soup);
    return done;
}
