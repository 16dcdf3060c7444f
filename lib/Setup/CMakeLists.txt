add_layer(Setup
  BuildCommand.cpp ClangCommand.cpp Environment.cpp Installer.cpp Job.cpp Preparation.cpp Python.cpp RunPin.cpp
  ToolkitChoice.cpp
  USES Engine Reach)
