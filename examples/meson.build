hello_example = executable('hello', 'hello.c', dependencies: velo_dep)
canvas_example = executable('canvas', 'canvas.c', dependencies: velo_dep)
