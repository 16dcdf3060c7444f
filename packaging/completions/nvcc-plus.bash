# shellcheck shell=bash
# Completion of nvcc-plus for bash.
_nvcc_plus() {
  local typed=${COMP_LINE:0:COMP_POINT} lead='' words=''
  typed=${typed##* }
  [[ $typed != *=* ]] || lead=${typed%"${typed##*[=,]}"}
  case $typed in
    --plus-format=*) words='text short nvcc msvc json sarif raw' ;;
    --plus-color=*) words='auto always never' ;;
    --plus-threads=*) words='auto idle off' ;;
    --plus-slim=*) words='auto always off' ;;
    --plus-launcher=*) words='sccache ccache off' ;;
    --plus-verify=*) words='on off thorough' ;;
    --plus-gpu-check=*) words='on off' ;;
    --plus-disable=*) words='all @repairs@' ;;
    --plus-host-compiler=*) words=auto ;;
    -*=*) ;;
    -*) words='@own_options@ @nvcc_options@' ;;
    NV*) words='@codes@' ;;
    ?*) ((COMP_CWORD != 1)) || words='run fix install explain doctor pin clangd help' ;;
  esac
  # bash starts a new word after `=`, but not after a comma.
  mapfile -t COMPREPLY < <(compgen -P "${lead#*=}" -W "$words" -- "${typed#"$lead"}")
  [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace 2>/dev/null
}
complete -o default -F _nvcc_plus nvcc-plus
