# What `cuze run` shows a program beside the driver.
shared_module('cuze_line_info', 'line_info.c', 'suppressions.c', dependencies: system,
  gnu_symbol_visibility: 'hidden', install: true, install_dir: lib_dir)
