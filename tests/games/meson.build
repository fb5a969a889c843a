libraries += games_dep

# The command line of every game that the build lists.
game_names = []
foreach game : games
  game_names += '"@0@"'.format(game.name())
endforeach
configure_file(
  output: 'programs.h',
  configuration: {
    'GAME_NAMES': ', '.join(game_names),
    'HAVE_WINDOWS': sdl.found().to_int(),
    'ALWAYS_HAS_DISPLAY': (host_machine.system() in ['darwin', 'windows']).to_int(),
  },
)
programs += games
shared += files('../cli/run.c')
suites += 'command'

# walk
libraries += walk_rules_dep
suites += ['walk_camera', 'walk_maze', 'walk_rules']

# jump
libraries += jump_rules_dep
suites += ['jump_body', 'jump_camera', 'jump_play']

# fishing
libraries += fishing_dep
suites += ['fishing_score', 'fishing_pond', 'fishing_match']

# spring-water
suites += ['spring_behaviours', 'spring_pond']
libraries += spring_rules_dep
