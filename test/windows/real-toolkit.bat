@echo off
rem real-toolkit.bat TOOLKIT: tries the nvcc-plus.exe on PATH with a real toolkit and Visual Studio. It needs no GPU.
setlocal
set "PATH=%~1\bin;%PATH%"
set "LIB=%~1\lib"
set "SOURCE=%~dp0..\.."
set "VSWHERE=%ProgramFiles(x86)%\Microsoft Visual Studio\Installer\vswhere.exe"
cd /d "%TEMP%"
echo __global__ void widen(const __half *in) {}>half.cu

echo Without cl.exe, it names the line that sets up a prompt.
nvcc-plus -c half.cu 2>&1 | findstr /c:"-vcvars_ver=" || exit /b 1
for /f "usebackq delims=" %%i in (`"%VSWHERE%" -latest -products * -property installationPath`) do set "STUDIO=%%i"
call "%STUDIO%\VC\Auxiliary\Build\vcvars64.bat" || exit /b 1

nvcc-plus doctor || exit /b 1
nvcc-plus "%SOURCE%\examples\saxpy.cu" -o saxpy.exe || exit /b 1
nvcc-plus --plus-format=msvc -c half.cu 2>&1 | findstr /c:"half.cu(1,29): error NV0103" || exit /b 1
nvcc-plus -c "%SOURCE%\examples\saxpy.cu" /bigobj -o saxpy.obj || exit /b 1
nvcc-plus run cmake -G Ninja -S "%SOURCE%\examples" -B example -DCMAKE_CUDA_ARCHITECTURES=75 || exit /b 1
nvcc-plus run cmake --build example || exit /b 1
