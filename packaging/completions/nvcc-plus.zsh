#compdef nvcc-plus
# Completion of nvcc-plus for zsh.
local -a own_options=(@own_options@)
if compset -P '--plus-format='; then
  compadd text short nvcc msvc json sarif raw
elif compset -P '--plus-color='; then
  compadd auto always never
elif compset -P '--plus-threads='; then
  compadd auto idle off
elif compset -P '--plus-slim='; then
  compadd auto always off
elif compset -P '--plus-launcher='; then
  compadd sccache ccache off
elif compset -P '--plus-verify='; then
  compadd on off thorough
elif compset -P '--plus-gpu-check='; then
  compadd on off
elif compset -P '--plus-disable=(*,|)'; then
  compadd -S '' all @repairs@
elif compset -P '-*='; then
  _files
elif [[ $PREFIX == -* ]]; then
  compadd -S '' -- ${(M)own_options:#*=}
  compadd -- ${own_options:#*=} @nvcc_options@
else
  (( CURRENT == 2 )) && compadd run fix install explain doctor pin clangd help
  [[ $words[2] == explain ]] && compadd @codes@
  _files
fi
