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

# ---- fishing ----

# ---- spring-water ----
