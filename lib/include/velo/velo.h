/* velo, a software 3D rasterizer for teaching. This header includes all the others.
 *
 * There are three ways in:
 *   scene.h and render.h   describe a world and get a lit picture of it;
 *   canvas.h               draw one triangle, line or mesh at a time, with your own matrix;
 *   stages.h               call each step of the pipeline alone, and look at what it returns.
 *
 * Axes are right-handed, vectors are columns (M v), angles are in radians, and colours are in
 * linear light. Pixel (0, 0) is at the top left, and its centre is at (0.5, 0.5).
 */
#ifndef VELO_VELO_H
#define VELO_VELO_H

#include <velo/camera.h>
#include <velo/canvas.h>
#include <velo/color.h>
#include <velo/environment.h>
#include <velo/error.h>
#include <velo/explain.h>
#include <velo/formats.h>
#include <velo/image.h>
#include <velo/inspect.h>
#include <velo/light.h>
#include <velo/limits.h>
#include <velo/material.h>
#include <velo/matrix.h>
#include <velo/mesh.h>
#include <velo/motion.h>
#include <velo/overlay.h>
#include <velo/picking.h>
#include <velo/precompute.h>
#include <velo/quaternion.h>
#include <velo/render.h>
#include <velo/scene.h>
#include <velo/skeleton.h>
#include <velo/sprites.h>
#include <velo/stages.h>
#include <velo/texture.h>
#include <velo/trace.h>
#include <velo/vector.h>

#endif
