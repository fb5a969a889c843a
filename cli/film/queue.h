/* Carries drawn frames to the threads that write them. It has a fixed ring of pictures, so drawing
 * waits for writing, and memory does not grow with the film. */
#ifndef CLI_FILM_QUEUE_H
#define CLI_FILM_QUEUE_H

#include "film/format.h"

typedef struct frame_queue frame_queue;

/* `threads` is the most that may write, or 0 for one to a processor. */
frame_queue *start_queue(const film_plan *plan, const film_format *format, void *writer,
                         int threads, velo_error *error);

/* Waits for a picture to draw the next frame in. Returns false if a write has failed. */
bool borrow_picture(frame_queue *queue, velo_pixels *pixels);

/* Hands that picture over, as the plan's next frame. */
void submit_picture(frame_queue *queue);

/* Waits until all that was submitted is written, and frees the queue. NULL is allowed. */
void finish_queue(frame_queue *queue, velo_error *error);

#endif
