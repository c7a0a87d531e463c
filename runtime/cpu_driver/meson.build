shared_module('cuze_cpu',
  'barrier.c', 'block.c', 'check.c', 'check_memory.c', 'check_races.c', 'command.c', 'command_list.c',
  'command_queue.c', 'device.c', 'event.c', 'fault.c', 'findings.c', 'heap.c', 'interrupt.c', 'memory.c', 'module.c',
  'native.c', 'opencl.c', 'pool.c', 'queue.c', 'regions.c', 'settings.c', 'strand.c', 'switch.c', 'timeline.c',
  'virtual_memory.c', dispatch_tables_c,
  include_directories: own_headers, dependencies: system, gnu_symbol_visibility: 'hidden',
  link_args: ['-Wl,-z,nodelete', '-Wl,-Bsymbolic'], install: true, install_dir: lib_dir)
