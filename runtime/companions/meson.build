# What `cuze run` shows a program beside the driver.
shared_module('cuze_line_info', 'line_info.c', 'assembler.c', 'device_file.c', 'suppressions.c',
  dependencies: system, link_args: quick_to_load, gnu_symbol_visibility: 'hidden', install: true, install_dir: lib_dir)

shared_module('cuze_redirect', 'redirect.c', dependencies: system, link_args: quick_to_load,
  gnu_symbol_visibility: 'hidden', c_args: '-DCUZE_MATHS_SONAMES="@0@",'.format('","'.join(maths_sonames)),
  install: true, install_dir: maths_dir)
