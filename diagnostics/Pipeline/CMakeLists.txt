add_layer(Pipeline
  BuildReport.cpp GpuCheck.cpp LiveContext.cpp LiveFilter.cpp LogContext.cpp LogReader.cpp
  USES Rules Render)
