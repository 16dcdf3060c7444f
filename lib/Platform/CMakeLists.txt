# The headers here are the interface. What differs between systems is in Posix/ or Windows/, and nowhere else.
if(WIN32)
  set(side Child CommandLine Conventions Encoding Foreground Handles Interruption Locks OneCore ProcessTree Streams System)
  list(TRANSFORM side REPLACE ".+" "Windows/\\0.cpp")
else()
  set(side Child Confinement ControlGroups Conventions Foreground Jobserver Keyboard Locks Processes Relay Signals Spawn
           Streams System)
  list(TRANSFORM side REPLACE ".+" "Posix/\\0.cpp")
endif()
add_layer(Platform Capture.cpp Files.cpp Locks.cpp SearchPath.cpp Self.cpp ${side} USES Support)

if(WIN32)
  target_compile_definitions(Platform PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN)
else()
  target_link_libraries(Platform PRIVATE Boost::headers ${BOOST_FILESYSTEM_LIBRARY})
  # Boost's own test for vfork fails on every glibc that has POSIX 2008.
  target_compile_definitions(Platform PRIVATE BOOST_POSIX_HAS_VFORK=1)
endif()
