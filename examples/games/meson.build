# Each game's rules are a library of their own, which the tests and the benchmark use too. They may
# use velo's vectors, but nothing that draws.
games_dep = declare_dependency(include_directories: '.', dependencies: velo_dep)
game_shell = static_library(
  'game-shell',
  files('common/game.c', 'common/hud.c', 'common/options.c'),
  dependencies: games_dep,
)
game_dep = declare_dependency(link_with: game_shell, dependencies: [games_dep, velo_window_dep])

# Each game adds its program, so that tests/games/test_command.c tries its command line.
games = []

# ---- walk ----

# ---- jump ----
jump_rules = static_library(
  'jump-rules',
  files('jump/body.c', 'jump/camera.c', 'jump/course.c', 'jump/pilot.c', 'jump/play.c'),
  dependencies: games_dep,
)
jump_rules_dep = declare_dependency(link_with: jump_rules, dependencies: games_dep)
executable(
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

# ---- spring-water ----
