add_layer(Process Child.cpp FileLock.cpp Jobserver.cpp Signals.cpp Spawn.cpp System.cpp USES Support)
target_link_libraries(Process PRIVATE Boost::headers ${BOOST_FILESYSTEM_LIBRARY})
