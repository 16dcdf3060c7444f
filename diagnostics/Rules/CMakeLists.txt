# Each file in these folders is one rule: FooBar.cpp defines `void fooBar(Case &)`. The first rule that explains a
# message has it, so the folders for faults of the toolchain come before those for their symptoms.
set(folders
  Toolchain CommandLine HostCode PyTorch Changes Names Types Everyday Kernels Linking Ptxas Libraries Programs OldHabits
  Unforeseen)

set(rule_files "")
set(rule_list "")
foreach(folder IN LISTS folders)
  file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(APPEND rule_files ${files})
  foreach(file IN LISTS files)
    cmake_path(GET file STEM name)
    string(SUBSTRING ${name} 0 1 initial)
    string(SUBSTRING ${name} 1 -1 rest)
    string(TOLOWER ${initial} initial)
    string(APPEND rule_list "RULE(${initial}${rest})\n")
  endforeach()
endforeach()
file(CONFIGURE OUTPUT embedded/rules.inc CONTENT "${rule_list}")

add_layer(Rules Notices.cpp Rules.cpp ${rule_files} USES Advice Review)
target_include_directories(Rules PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
set_target_properties(Rules PROPERTIES UNITY_BUILD_BATCH_SIZE 32)
