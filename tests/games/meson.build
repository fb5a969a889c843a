libraries += games_dep

# walk

# jump

# fishing

# spring-water
