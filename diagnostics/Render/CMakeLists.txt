add_layer(Render DoctorReport.cpp Json.cpp Lines.cpp Pages.cpp Reporter.cpp Sarif.cpp USES Correlate Doctor)
target_compile_definitions(Render PUBLIC NVCC_PLUS_VERSION="${PROJECT_VERSION}")
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/diagnostics/NV*.md)
embed_text(Render pages ${pages})
