# What each release has promised. See README.md.
subdir('api')
subdir('scenes')
subdir('command')
