# Completions of relief(1) for fish.

set -l colors black blue brown clear cyan gray green indigo mint orange pink purple red teal white yellow
set -l gradients $colors.gradient
set -l window 'not __fish_seen_subcommand_from render icons bench attitude scenes looks gamepads'
set -l picture 'not __fish_seen_subcommand_from attitude scenes looks gamepads'
set -l after __fish_seen_subcommand_from

complete -c relief -n "$after scenes looks gamepads" -f
complete -c relief -n $window -a render -d 'Write a picture, a loop, a scene file or Swift code'
complete -c relief -n $window -a icons -d 'Write an icon set for every platform'
complete -c relief -n $window -a bench -d 'Time frames drawn off screen'
complete -c relief -n $window -a attitude -d 'Print the tilt for each row of a recording'
complete -c relief -n $window -a scenes -d 'List the built-in scenes'
complete -c relief -n $window -a looks -d 'List the looks'
complete -c relief -n $window -a gamepads -d 'List the gamepads and their sensors'
complete -c relief -n $picture -a 'showcase still inner emboss stack peek dividers sections card' -d 'Built-in scene'

complete -c relief -n $picture -l roll -x -d 'Radians, right edge down'
complete -c relief -n $picture -l pitch -x -d 'Radians, far edge up'
complete -c relief -n $picture -l size -x -d 'WxH of the picture or window'
complete -c relief -n $picture -l scale -x -d 'Pixels per point'
complete -c relief -n $picture -l background -r -a "$colors" -d 'Colour or picture behind the scene'
complete -c relief -n $picture -l threads -x -d 'Render threads'
complete -c relief -n $picture -l text -x -d 'Text as the artwork'
complete -c relief -n $picture -l font -r -a "(fc-list -f '%{family[0]}\n' 2>/dev/null)" -d 'Font of that text'
complete -c relief -n $picture -l look -x -a '(relief looks | string replace -r " +" \t)' -d 'Look given to artwork'
complete -c relief -n $picture -l fill -x -a "original $colors $gradients" -d 'Fill given to artwork'
complete -c relief -n $picture -l plate -x -a "$colors" -d 'Colour of what the artwork is on'
complete -c relief -n $picture -l mask -x -a 'auto alpha luminance white' -d 'What makes the silhouette'

complete -c relief -n "$after render icons bench" -s o -l output -r -d 'File to write'
complete -c relief -n "$after render icons" -l template -r -d 'Scene to put the artwork or text in'
complete -c relief -n "$after render" -l motion -x -a 'sway sweep spin reveal' -d 'What the loop does'
complete -c relief -n "$after render" -l loop -x -d 'Seconds of a seamless loop'
complete -c relief -n "$after render" -l fps -x -d 'Frames per second of the loop'
complete -c relief -n "$after render" -l sway -x -d 'How far the loop tilts, in radians'
complete -c relief -n "$after render" -l max-size -x -d 'The most that the file may weigh, as 1MB'
complete -c relief -n "$after render" -l matte -x -a "$colors" -d 'Colour of the page that a clear loop is for'
complete -c relief -n "$after render" -l dialect -x -a 'relief swiftui' -d 'What a .swift file is for'
complete -c relief -n "$after render" -l tag -x -d 'Name of the web element'
complete -c relief -n "$after render" -l width -x -d 'Longer side of a mesh, as 60mm'
complete -c relief -n "$after bench" -l frames -x -d 'How many frames to draw'

complete -c relief -n $window -l screenshots -x -a '(__fish_complete_directories)' -d 'Where screenshots go'
complete -c relief -n $window -l motion-rate -x -d 'How often the tilt is published'
complete -c relief -n $window -l record -r -d 'Save the samples of a gamepad'
complete -c relief -n $window -l replay -r -d 'Tilt by a recording'
complete -c relief -n "$window; or $after attitude" -l orientation -x -a 'up right down left' -d 'Top of the sensor'
complete -c relief -s h -l help -d 'Show the usage'
complete -c relief -l version -d 'Show the version'
