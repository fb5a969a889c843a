suites += ['overlay']
suites += ['explain', 'explain_point']
allocation_suites += 'explain_memory'
suites += ['buffers', 'recording']
allocation_suites += ['buffer_memory', 'outside']
