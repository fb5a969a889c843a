/* Arithmetic on 4x4 matrices. */
#include <velo/matrix.h>

/* Sums are kept in double: a view matrix and a model matrix often hold large translations that
 * nearly cancel. */
velo_mat4 velo_mat4_mul(velo_mat4 a, velo_mat4 b)
{
    velo_mat4 product;
    for (int row = 0; row < 4; row++) {
        for (int column = 0; column < 4; column++) {
            double sum = 0;
            for (int i = 0; i < 4; i++)
                sum += (double)a.m[row][i] * b.m[i][column];
            product.m[row][column] = (float)sum;
        }
    }
    return product;
}

static float row_times(const float row[4], velo_vec4 v)
{
    return row[0] * v.x + row[1] * v.y + row[2] * v.z + row[3] * v.w;
}

velo_vec4 velo_mat4_apply(velo_mat4 m, velo_vec4 v)
{
    return velo_v4(row_times(m.m[0], v), row_times(m.m[1], v), row_times(m.m[2], v),
                   row_times(m.m[3], v));
}

velo_vec3 velo_mat4_point(velo_mat4 m, velo_vec3 point)
{
    const velo_vec4 moved = velo_mat4_apply(m, velo_v4(point.x, point.y, point.z, 1));
    return velo_v3(moved.x / moved.w, moved.y / moved.w, moved.z / moved.w);
}

velo_vec3 velo_mat4_direction(velo_mat4 m, velo_vec3 direction)
{
    return velo_mat3_apply(velo_mat4_linear_part(m), direction);
}

velo_mat4 velo_mat4_transpose(velo_mat4 m)
{
    velo_mat4 flipped;
    for (int row = 0; row < 4; row++)
        for (int column = 0; column < 4; column++)
            flipped.m[row][column] = m.m[column][row];
    return flipped;
}

velo_mat3 velo_mat4_linear_part(velo_mat4 m)
{
    velo_mat3 linear;
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            linear.m[row][column] = m.m[row][column];
    return linear;
}

/* The signed determinant of the matrix without one row and one column. Taking the others in cyclic
 * order keeps the usual checkerboard of signs. */
static double cofactor(const velo_mat4 *m, int row, int column)
{
    const float *a = m->m[(row + 1) % 4], *b = m->m[(row + 2) % 4], *c = m->m[(row + 3) % 4];
    const int x = (column + 1) % 4, y = (column + 2) % 4, z = (column + 3) % 4;
    const double minor = a[x] * ((double)b[y] * c[z] - (double)b[z] * c[y]) +
                         a[y] * ((double)b[z] * c[x] - (double)b[x] * c[z]) +
                         a[z] * ((double)b[x] * c[y] - (double)b[y] * c[x]);
    return (row + column) % 2 ? -minor : minor;
}

/* The inverse is the transposed cofactors over the determinant. */
bool velo_mat4_inverse(velo_mat4 m, velo_mat4 *inverse)
{
    double determinant = 0;
    for (int column = 0; column < 4; column++)
        determinant += m.m[0][column] * cofactor(&m, 0, column);

    velo_mat4 result;
    for (int row = 0; row < 4; row++) {
        for (int column = 0; column < 4; column++) {
            result.m[row][column] = (float)(cofactor(&m, column, row) / determinant);
            if (!isfinite(result.m[row][column]))
                return false;
        }
    }
    *inverse = result;
    return true;
}
