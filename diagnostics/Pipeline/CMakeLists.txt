add_layer(Pipeline
  BuildReport.cpp Bypass.cpp CureLedger.cpp CureSigns.cpp Finisher.cpp GpuCheck.cpp LiveContext.cpp LiveFilter.cpp
  LogContext.cpp LogReader.cpp TypedCommand.cpp
  USES Rules Render)
