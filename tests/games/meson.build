libraries += games_dep

# walk
libraries += walk_rules_dep
suites += ['walk_camera', 'walk_maze', 'walk_rules']

# jump
libraries += jump_rules_dep
suites += ['jump_body', 'jump_camera', 'jump_play']

# fishing

# spring-water
suites += ['spring_behaviours', 'spring_pond']
libraries += spring_rules_dep
