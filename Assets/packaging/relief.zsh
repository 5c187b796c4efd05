#compdef relief

local -a colors fills commands scenes picture output template orientation window
colors=(black blue brown clear cyan gray green indigo mint orange pink purple red teal white yellow)
fills=(original $colors ${^colors}.gradient)
commands=(
  'render:write a picture, a loop, a scene file or Swift code'
  'icons:write an icon set for every platform'
  'bench:time frames drawn off screen'
  'attitude:print the tilt for each row of a recording'
  'scenes:list the built-in scenes'
  'looks:list the looks'
  'gamepads:list the gamepads and their sensors'
)
scenes=(showcase still inner emboss stack peek dividers sections card)

_relief_font() {
  local -a families=(${(fu)"$(fc-list -f '%{family[0]}\n' 2>/dev/null)"})
  _alternative 'families:family:compadd -a families' 'files:font file:_files -g "*.(#i)(ttf|otf|ttc|otc|woff|woff2)(-.)"'
}

_relief_look() {
  local -a looks=(${(f)"$(relief looks 2>/dev/null | sed 's/  */:/')"})
  _describe -t looks look looks
}

_relief_scene() {
  _alternative 'scenes:built-in scene:compadd -a scenes' \
    'files:scene file or artwork:_files -g "*.(#i)(json|svg|svgz|pdf|ai|png|jpg|jpeg|webp|gif|bmp|tif|tiff|ico|avif)(-.)"'
}

_relief_start() {
  _describe -t commands command commands
  _relief_scene
}

picture=(
  '--roll=[tilt, right edge down]:radians: '
  '--pitch=[tilt, far edge up]:radians: '
  '--size=[size of the picture or window]:WxH: '
  '--scale=[pixels per point]:scale: '
  "--background=[colour or picture behind the scene]:colour or file:{compadd $colors; _files}"
  '--threads=[render threads]:count: '
  '--text=[text as the artwork]:text: '
  '--font=[font of that text]:font:_relief_font'
  '--look=[look given to artwork]:look:_relief_look'
  "--fill=[fill given to artwork]:fill:($fills)"
  "--plate=[colour of what the artwork is on]:colour:($colors)"
  '--mask=[what makes the silhouette]:mask:(auto alpha luminance white)'
)
output=({-o,--output=}'[file to write]:file:_files')
template=('--template=[scene to put the artwork or text in]:scene file:_files -g "*.json(-.)"')
orientation=('--orientation=[where the top of the sensor points]:edge:(up right down left)')
window=(
  '--screenshots=[where screenshots go]:folder:_files -/'
  '--motion-rate=[how often the tilt is published]:hertz: '
  '--record=[save the samples of a gamepad]:recording:_files -g "*.csv(-.)"'
  '--replay=[tilt by a recording]:recording:_files -g "*.csv(-.)"'
  '(- *)'{-h,--help}'[show the usage]'
  '(- *)--version[show the version]'
)

case ${${words[2,CURRENT-1]}[(r)(render|icons|bench|attitude|scenes|looks|gamepads)]} in
  render)
    _arguments $picture $output $template '--loop=[length of a seamless loop]:seconds: ' \
      '--sway=[how far the loop tilts]:radians: ' '--max-size=[the most that the file may weigh]:size, as 1MB: ' \
      "--matte=[colour of the page that a clear loop is for]:colour:($colors)" \
      '--motion=[what the loop does]:motion:(sway sweep spin reveal)' \
      '--dialect=[what a .swift file is for]:dialect:(relief swiftui)' \
      '--tag=[name of the web element]:name: ' \
      '--width=[longer side of a mesh]:length: ' \
      '--fps=[frames per second of the loop]:rate: ' '1: :' '*: :_relief_scene' ;;
  icons) _arguments ${picture:#--(size|scale)=*} $output $template '1: :' '*: :_relief_scene' ;;
  bench) _arguments $picture $output '--frames=[how many frames to draw]:count: ' '1: :' '2: :_relief_scene' ;;
  attitude) _arguments $orientation '1: :' '2:recording:_files -g "*.csv(-.)"' ;;
  scenes | looks | gamepads) _nothing ;;
  *) _arguments $picture $orientation $window '1: :_relief_start' ;;
esac
