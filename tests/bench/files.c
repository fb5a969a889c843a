#include "files.h"

#include <dirent.h>
#include <unistd.h>

bool run_in_temporary_folder(void (*job)(void))
{
    char path[4096];
    const char *parent = getenv("TMPDIR");
    snprintf(path, sizeof path, "%s/velo-bench-XXXXXX", parent && *parent == '/' ? parent : "/tmp");
    DIR *folder = mkdtemp(path) && chdir(path) == 0 ? opendir(".") : NULL;
    if (!folder)
        give_up("cannot make the folder '%s'", path);
    const bool succeeded = run_apart(job);
    rewinddir(folder);
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;)
        unlink(entry->d_name);
    closedir(folder);
    rmdir(path);
    return succeeded;
}

typedef struct {
    FILE *file;
    file_name name;
} draft;

static draft begin(int count, const char *extension)
{
    draft out;
    snprintf(out.name.text, sizeof out.name.text, "%d.%s", count, extension);
    out.file = fopen(out.name.text, "wb");
    if (!out.file)
        give_up("cannot write '%s' in the temporary folder", out.name.text);
    return out;
}

static file_name finish(draft out)
{
    if (ferror(out.file) || fclose(out.file) != 0)
        give_up("cannot write '%s'; is the temporary folder full?", out.name.text);
    return out.name;
}

static void write_vertices(FILE *file, const velo_mesh_data *mesh, bool full)
{
    for (size_t i = 0; i < mesh->vertex_count; i++)
        fprintf(file, "v %f %f %f\n", mesh->positions[i].x, mesh->positions[i].y,
                mesh->positions[i].z);
    for (size_t i = 0; full && i < mesh->vertex_count; i++)
        fprintf(file, "vt %f %f\n", mesh->uvs[i].x, mesh->uvs[i].y);
    for (size_t i = 0; full && i < mesh->vertex_count; i++)
        fprintf(file, "vn %.4f %.4f %.4f\n", mesh->normals[i].x, mesh->normals[i].y,
                mesh->normals[i].z);
}

static velo_mesh *make_ring(int count)
{
    velo_error error = {0};
    velo_mesh *ring = velo_mesh_torus(1, 0.4f, (int)ceil(sqrt(count)), &error);
    insist(&error);
    return ring;
}

static file_name write_ring(int count, bool full)
{
    velo_mesh *ring = make_ring(count);
    const velo_mesh_data mesh = velo_mesh_arrays(ring);
    const draft out = begin(count, "obj");
    write_vertices(out.file, &mesh, full);
    for (size_t i = 0; i < mesh.index_count; i += 3) {
        const unsigned a = mesh.indices[i] + 1, b = mesh.indices[i + 1] + 1,
                       c = mesh.indices[i + 2] + 1;
        if (full)
            fprintf(out.file, "f %u/%u/%u %u/%u/%u %u/%u/%u\n", a, a, a, b, b, b, c, c, c);
        else
            fprintf(out.file, "f %u %u %u\n", a, b, c);
    }
    velo_mesh_release(ring);
    return finish(out);
}

file_name write_bare_triangles(int count)
{
    return write_ring(count, false);
}

file_name write_full_triangles(int count)
{
    return write_ring(count, true);
}

/* The binary files are in this machine's byte order, which is taken to be little-endian. */
static file_name write_ply(int count, bool binary)
{
    velo_mesh *ring = make_ring(count);
    const velo_mesh_data mesh = velo_mesh_arrays(ring);
    const draft out = begin(count, "ply");
    fprintf(
        out.file,
        "ply\nformat %s 1.0\nelement vertex %zu\nproperty float x\nproperty float y\n"
        "property float z\nelement face %zu\nproperty list uchar int vertex_indices\nend_header\n",
        binary ? "binary_little_endian" : "ascii", mesh.vertex_count, mesh.index_count / 3);
    for (const velo_vec3 *p = mesh.positions; p < mesh.positions + mesh.vertex_count; p++)
        if (binary)
            fwrite(p, sizeof *p, 1, out.file);
        else
            fprintf(out.file, "%f %f %f\n", p->x, p->y, p->z);
    for (const uint32_t *face = mesh.indices; face < mesh.indices + mesh.index_count; face += 3)
        if (binary && fputc(3, out.file))
            fwrite(face, sizeof *face, 3, out.file);
        else
            fprintf(out.file, "3 %u %u %u\n", face[0], face[1], face[2]);
    velo_mesh_release(ring);
    return finish(out);
}

file_name write_text_ply(int count)
{
    return write_ply(count, false);
}

file_name write_binary_ply(int count)
{
    return write_ply(count, true);
}

static void write_facet(FILE *file, const velo_mesh_data *mesh, const uint32_t *face, bool binary)
{
    const velo_vec3 v[] = {mesh->normals[face[0]], mesh->positions[face[0]],
                           mesh->positions[face[1]], mesh->positions[face[2]]};
    if (binary) {
        fwrite(v, sizeof v, 1, file);
        fwrite("\0", 2, 1, file);
        return;
    }
    for (int i = 0; i < 4; i++)
        fprintf(file, "%s %f %f %f\n%s", i ? "vertex" : "facet normal", v[i].x, v[i].y, v[i].z,
                i ? "" : "outer loop\n");
    fputs("endloop\nendfacet\n", file);
}

static file_name write_stl(int count, bool binary)
{
    velo_mesh *ring = make_ring(count);
    const velo_mesh_data mesh = velo_mesh_arrays(ring);
    const draft out = begin(count, "stl");
    const uint32_t header[21] = {[20] = (uint32_t)(mesh.index_count / 3)};
    if (binary)
        fwrite(header, sizeof header, 1, out.file);
    else
        fputs("solid ring\n", out.file);
    for (size_t i = 0; i < mesh.index_count; i += 3)
        write_facet(out.file, &mesh, mesh.indices + i, binary);
    fputs(binary ? "" : "endsolid ring\n", out.file);
    velo_mesh_release(ring);
    return finish(out);
}

file_name write_text_stl(int count)
{
    return write_stl(count, false);
}

file_name write_binary_stl(int count)
{
    return write_stl(count, true);
}

static void write_polar(FILE *file, double radius, double turns)
{
    fprintf(file, "v %.8f %.8f 0\n", radius * cos(2 * M_PI * turns),
            radius * sin(2 * M_PI * turns));
}

static file_name finish_with_face(draft out, int corners, const char *gap)
{
    fputs("f", out.file);
    for (int i = 1; i <= corners; i++)
        fprintf(out.file, "%s%d", gap, i);
    return finish(out);
}

file_name write_star_corners(int count)
{
    const draft out = begin(count, "obj");
    for (int i = 0; i < count; i++)
        write_polar(out.file, i % 2 ? 0.5 : 1, (double)i / count);
    return finish_with_face(out, count, " ");
}

/* A band that winds outward along one edge, and back along the other. */
file_name write_spiral_corners(int count)
{
    const draft out = begin(count, "obj");
    for (int i = 0; i < count; i++) {
        const bool outward = i < count / 2;
        const double turns = (outward ? i : count - 1 - i) / 100.0;
        write_polar(out.file, turns + (outward ? 1.5 : 1), turns);
    }
    return finish_with_face(out, count, " ");
}

file_name write_continued_lines(int count)
{
    const draft out = begin(count, "obj");
    for (int i = 0; i < count; i++)
        write_polar(out.file, 1, (double)i / count);
    return finish_with_face(out, count, " \\\n");
}

file_name write_obj_materials(int count)
{
    const draft library = begin(count, "mtl"), out = begin(count, "obj");
    fprintf(out.file, "mtllib %s\n", library.name.text);
    for (int i = 0; i < count; i++) {
        fprintf(library.file, "newmtl paint%d\nKd %f 0.5 0.5\n", i, (double)i / count);
        fprintf(out.file, "v 0 0 %d\nv 1 0 %d\nv 0 1 %d\nusemtl paint%d\nf -3 -2 -1\n", i, i, i, i);
    }
    finish(library);
    return finish(out);
}

file_name write_scene_materials(int count)
{
    const draft out = begin(count, "velo");
    for (int i = 0; i < count; i++)
        fprintf(out.file, "material paint%d color=#%06x\nbox at=%d,0,0 material=paint%d\n", i,
                (unsigned)i, i, i);
    return finish(out);
}

/* Their sizes differ, so that they cannot share a mesh. */
file_name write_scene_shapes(int count)
{
    const draft out = begin(count, "velo");
    for (int i = 0; i < count; i++)
        fprintf(out.file, "box size=1,%d,1 at=%d,0,0 name=tower%d\n", i + 1, i, i);
    return finish(out);
}

file_name write_keys_in_a_line(int count)
{
    const draft out = begin(count, "velo");
    fputs("box", out.file);
    for (int i = 0; i < count; i++)
        fprintf(out.file, " at=%d,0,0", i);
    return finish(out);
}
