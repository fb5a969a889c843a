project('draw', 'c', default_options: ['buildtype=release'])

executable('draw', 'draw.c', dependencies: dependency('velo', version: '>=1.0'))
executable('show', 'show.c', dependencies: dependency('velo-window'))
