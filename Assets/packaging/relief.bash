# shellcheck shell=bash
# Completions of relief(1) for bash.

# Offers those of the words that start with what has been typed.
_relief_offer() {
  local word
  for word; do [[ $word == "$typed"* ]] && COMPREPLY+=("$word"); done
}

# Offers folders, and the files that have one of the extensions.
_relief_files() {
  local path extension
  compopt -o filenames 2>/dev/null
  while IFS= read -r path; do
    [[ -d ${path/#\~/$HOME} ]] && COMPREPLY+=("$path") && continue
    for extension; do [[ ${path,,} == *.$extension ]] && COMPREPLY+=("$path"); done
  done < <(compgen -f -- "$typed")
}

_relief() {
  local typed=$2 previous=$3 command='' word family families looks
  # Bash makes a word of the equals sign between an option and its value.
  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
  [[ $typed == = ]] && typed=''
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ -z $command && $word =~ ^(render|icons|bench|attitude|scenes|looks|gamepads)$ ]] && command=$word
  done
  local colors=(black blue brown clear cyan gray green indigo mint orange pink purple red teal white yellow)
  local picture=(--roll --pitch --size --scale --background --threads --text --font --look --fill --plate --mask)

  COMPREPLY=()
  case $previous in
  --roll | --pitch | --size | --scale | --threads | --text | --loop | --fps | --sway | --max-size | --width | --frames | --motion-rate) ;;
  --plate | --matte) _relief_offer "${colors[@]}" ;;
  --background)
    _relief_offer "${colors[@]}"
    _relief_files png jpg jpeg webp avif svg
    ;;
  --fill) _relief_offer original "${colors[@]}" "${colors[@]/%/.gradient}" ;;
  --look)
    mapfile -t looks < <("$1" looks 2>/dev/null)
    _relief_offer "${looks[@]%% *}"
    ;;
  --motion) _relief_offer sway sweep spin reveal ;;
  --template) _relief_files json ;;
  --dialect) _relief_offer relief swiftui ;;
  --mask) _relief_offer auto alpha luminance white ;;
  --orientation) _relief_offer up right down left ;;
  --output | -o) _relief_files '*' ;;
  --record | --replay) _relief_files csv ;;
  --screenshots) _relief_files ;;
  --font)
    _relief_files ttf otf ttc otc woff woff2
    mapfile -t families < <(fc-list -f '%{family[0]}\n' 2>/dev/null | sort -u)
    for family in "${families[@]}"; do [[ $family == "${typed//\\/}"* ]] && COMPREPLY+=("$family"); done
    ;;
  *)
    case $command:$typed in
    :-*) _relief_offer "${picture[@]}" --screenshots --motion-rate --orientation --record --replay --help --version ;;
    render:-*) _relief_offer "${picture[@]}" --output --template --loop --fps --motion --sway --max-size --matte --dialect --tag --width ;;
    icons:-*) _relief_offer --roll --pitch "${picture[@]:4}" --output --template ;;
    bench:-*) _relief_offer "${picture[@]}" --output --frames ;;
    attitude:-*) _relief_offer --orientation ;;
    attitude:*) _relief_files csv ;;
    scenes:* | looks:* | gamepads:*) ;;
    *)
      [[ $command ]] || _relief_offer render icons bench attitude scenes looks gamepads
      _relief_offer showcase still inner emboss stack peek dividers sections card
      _relief_files json svg svgz pdf ai png jpg jpeg webp gif bmp tif tiff ico avif
      ;;
    esac
    ;;
  esac
  return 0
}

complete -F _relief relief
