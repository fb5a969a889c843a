# Each game's rules are a library of their own, which the tests and the benchmark use too. They may
# use velo's vectors, but nothing that draws.
games_dep = declare_dependency(include_directories: '.', dependencies: velo_dep)
game_shell = static_library(
  'game-shell',
  files('common/game.c', 'common/hud.c', 'common/options.c'),
  dependencies: games_dep,
)
game_dep = declare_dependency(link_with: game_shell, dependencies: [games_dep, velo_window_dep, system_dep])

# Each game adds its program, so that tests/games/test_command.c tries its command line.
games = []

# ---- walk ----
walk_rules = static_library(
  'walk-rules',
  files(
    'walk/generate.c',
    'walk/lens.c',
    'walk/maze.c',
    'walk/pilot.c',
    'walk/rules.c',
    'walk/sight.c',
    'walk/walker.c',
  ),
  dependencies: games_dep,
)
walk_rules_dep = declare_dependency(link_with: walk_rules, dependencies: games_dep)
walk_game = executable(
  'walk',
  files(
    'walk/captions.c',
    'walk/main.c',
    'walk/map.c',
    'walk/masonry.c',
    'walk/scenery.c',
    'walk/stage.c',
    'walk/textures.c',
  ),
  dependencies: [game_dep, walk_rules_dep],
)
games += walk_game

# ---- jump ----
jump_rules = static_library(
  'jump-rules',
  files('jump/body.c', 'jump/camera.c', 'jump/course.c', 'jump/pilot.c', 'jump/play.c'),
  dependencies: games_dep,
)
jump_rules_dep = declare_dependency(link_with: jump_rules, dependencies: games_dep)
games += executable(
  'jump',
  files(
    'jump/backdrop.c',
    'jump/captions.c',
    'jump/draw_boards.c',
    'jump/draw_player.c',
    'jump/draw_shadows.c',
    'jump/main.c',
    'jump/props.c',
    'jump/view.c',
  ),
  dependencies: [game_dep, jump_rules_dep],
)

# ---- fishing ----
fishing_rules = static_library(
  'fishing-rules',
  files(
    'fishing/autoplay.c',
    'fishing/fish.c',
    'fishing/grid.c',
    'fishing/match.c',
    'fishing/net.c',
    'fishing/pond.c',
    'fishing/score.c',
    'fishing/swim.c',
  ),
  dependencies: games_dep,
)
fishing_dep = declare_dependency(link_with: fishing_rules, dependencies: games_dep)
games += executable(
  'fishing',
  files(
    'fishing/anatomy.c',
    'fishing/captions.c',
    'fishing/main.c',
    'fishing/marks.c',
    'fishing/rig.c',
    'fishing/scenery.c',
    'fishing/shapes.c',
    'fishing/textures.c',
    'fishing/view.c',
  ),
  dependencies: [game_dep, fishing_dep],
)

# ---- spring-water ----
spring_rules = static_library(
  'spring-rules',
  files(
    'spring-water/alignment.c',
    'spring-water/demo.c',
    'spring-water/pond.c',
    'spring-water/trail.c',
    'spring-water/vortex.c',
    'spring-water/water.c',
  ),
  dependencies: games_dep,
)
spring_rules_dep = declare_dependency(link_with: spring_rules, dependencies: games_dep)

# The benchmark times the drawing too.
spring_view = static_library(
  'spring-view',
  files(
    'spring-water/backdrop.c',
    'spring-water/flowers.c',
    'spring-water/garden.c',
    'spring-water/sky.c',
    'spring-water/sparks.c',
    'spring-water/surface.c',
    'spring-water/view.c',
  ),
  dependencies: spring_rules_dep,
)
spring_view_dep = declare_dependency(link_with: spring_view, dependencies: spring_rules_dep)
games += executable(
  'spring-water',
  files('spring-water/grid.c', 'spring-water/main.c'),
  dependencies: [spring_view_dep, game_dep],
)
