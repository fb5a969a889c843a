/* The files that the benchmark loads, which it writes into a temporary folder of its own. */
#ifndef TESTS_BENCH_FILES_H
#define TESTS_BENCH_FILES_H

#include "bench.h"

/* Runs a job apart, in a new folder that is removed afterwards. Returns whether it succeeded. */
bool run_in_temporary_folder(void (*job)(void));

typedef struct {
    char text[32];
} file_name;

/* Each writes about `count` of what it is named for, and returns the name of the file to load. */
typedef file_name (*file_writer)(int count);

/* A ring of triangles: with positions alone, as from a scanner, or with uvs and normals too. */
file_name write_bare_triangles(int count);
file_name write_full_triangles(int count);

/* The bare ring in other formats. */
file_name write_text_ply(int count);
file_name write_binary_ply(int count);
file_name write_text_stl(int count);
file_name write_binary_stl(int count);

/* One concave face. */
file_name write_star_corners(int count);
file_name write_spiral_corners(int count);

file_name write_obj_materials(int count);
file_name write_scene_materials(int count);
file_name write_scene_shapes(int count);

/* One statement, with that many keys or on that many lines. */
file_name write_keys_in_a_line(int count);
file_name write_continued_lines(int count);

#endif
