fuzzer_args = ['-fsanitize=fuzzer']
fuzzers = []

foreach name : ['options', 'preprocessor', 'reflection', 'root_signature', 'shader']
  fuzzers += executable(
    'fuzz-' + name,
    name + '.c',
    'compiling.c',
    name == 'shader' ? 'mutating.c' : [],
    include_directories: root,
    link_args: fuzzer_args,
    link_with: compiler,
    dependencies: [llvm, md, jansson],
  )
endforeach

copy_shader = custom_target(
  input: 'data/copy.hlsl',
  output: 'copy.dxil',
  command: [hlslc, '-T', 'cs_6_5', '@INPUT@', '-Fo', '@OUTPUT@'],
  build_by_default: true,
)

foreach name : ['container', 'image', 'pipeline']
  fuzzers += executable(
    'fuzz-' + name,
    name + '.c',
    'running.c',
    objects: hlslc_run.extract_objects(runner_sources),
    c_args: '-DCOPY_SHADER_PATH="@0@"'.format(copy_shader.full_path()),
    include_directories: root,
    link_args: fuzzer_args,
    dependencies: runner_dependencies,
  )
endforeach

alias_target('fuzzers', fuzzers, copy_shader)
