add_layer(Setup
  BuildCommand.cpp ClangCommand.cpp Downloads.cpp DriverStub.cpp Environment.cpp Installer.cpp Job.cpp Preparation.cpp
  PyProject.cpp Python.cpp RunPin.cpp ToolkitChoice.cpp Uv.cpp
  USES Engine Reach)
target_link_libraries(Setup PRIVATE toml)
