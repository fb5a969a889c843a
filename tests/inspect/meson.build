suites += ['overlay']
suites += ['explain', 'explain_point']
allocation_suites += 'explain_memory'
