/// The numbers of the light's rules. The web runtime's shaders are given these same ones, by name.
@usableFromInline package enum Lighting {
  /// An open, flat face gets this share of its light from the sky, and the rest from the sun.
  @inlinable package static var skyShare: Float { 0.3 }
  /// The least z of the unit vectors to the sun and to the eye.
  @inlinable package static var lowest: Float { 0.2 }
  /// Nothing casts a shadow from farther than this many heights.
  @inlinable package static var reach: Float { 4 }
  /// The sun's disc falls on the page as an ellipse, with radii of 1/z across the light and 1/z² along it. A
  /// penumbra takes one radius between them: this gain over z to this power.
  @inlinable package static var penumbraGain: Float { 1.1 }
  @inlinable package static var penumbraPower: Float { 1.6 }
  /// In pixels. A finer one on a side is widened into the shadow, so that the side never shades its own edge.
  @inlinable package static var finestPenumbra: Float { 0.7 }
  /// A side looks for the sun at so many places on the way up.
  @inlinable package static var sideProbes: Float { 3 }
  /// The sun on a floor is found in cells: so many to a penumbra's radius, but no more than so many to a height. Each
  /// cell of height gets so many probes.
  @inlinable package static var cellsInPenumbra: Float { 2.2 }
  @inlinable package static var mostCells: Float { 36 }
  @inlinable package static var probesInCell: Float { 1.1 }

  /// The horizon is sought in so many directions, at so many distances. They fall from the farthest, which is in
  /// heights, by a ratio.
  @inlinable package static var skyAzimuths: Float { 12 }
  @inlinable package static var skySteps: Float { 8 }
  @inlinable package static var skyFarthest: Float { 3.3 }
  @inlinable package static var skyRatio: Float { 1.5 }
  /// The share of its distance within which an edge counts. It reaches its full height only that much farther on.
  @inlinable package static var skyBlur: Float { 0.25 }
  /// Taken off a low horizon, so that the sky's shade fades out at the farthest distance and does not end in a step.
  @inlinable package static var skyFade: Float { 0.23 }

  /// Where the squared length of a blurred gradient is less, two sides meet.
  @inlinable package static var crease: Float { 0.85 }
  /// How much a flat face's normal turns from one side of its box to the other.
  @inlinable package static var doming: Float { 0.34 }
  /// The tables hold roots of light, from 0 to this.
  @inlinable package static var brightest: Float { 2 }
  /// The light that the tables were made for is towards (x, y, 1).
  @inlinable package static var usualX: Float { -0.5 }
  @inlinable package static var usualY: Float { -0.7 }
  /// How much of a dim reflection in metal has bounced twice, and how much of a glaring one turns white.
  @inlinable package static var richness: Float { 0.6 }
  @inlinable package static var spill: Float { 0.26 }

  /// In pixels. Where the ground under two pixels is farther apart than this, they take more rays.
  @inlinable package static var brink: Float { 1.15 }
  /// The last table of reflections, which has no clear coat.
  @inlinable package static var roughestTable: Float { 7 }
  /// A lone solid's bevel needs so many pixels for the sharpest table, and one more table for each halving, up to four.
  @inlinable package static var sharpBevel: Float { 48 }
  /// Ground that is steeper than this is a cliff.
  @inlinable package static var cliff: Float { 1.4 }
  /// In cells of its grid: how far along its normal a point looks up its horizon, so that a wall does not shade itself.
  @inlinable package static var normalBias: Float { 1.5 }
  /// The share of its reflections that metal keeps in a shadow.
  @inlinable package static var mirroredShade: Float { 0.55 }
  /// How much light white gets back in the shade, and how white a wall that faces the sun turns.
  @inlinable package static var bounce: Float { 0.34 }
  @inlinable package static var sheen: Float { 0.42 }
  /// How white the sun turns the black floor of a cut.
  @inlinable package static var floorSheen: Float { 0.13 }
  /// How far a grain moves, across and down, for each unit of depth, and how much its slopes change the light.
  @inlinable package static var grainSlant: Float { 0.6 }
  @inlinable package static var grainRelief: Float { 0.36 }
  /// The index of refraction, and how much farther blue is bent than green, and green than red.
  @inlinable package static var glassIndex: Float { 1.47 }
  @inlinable package static var dispersion: Float { 0.07 }
  /// How white clear glass is, and how much of a tint's own colour shows in it.
  @inlinable package static var haze: Float { 0.26 }
  @inlinable package static var pigment: Float { 0.55 }
  /// How many times a film's colours go round for a lean of 1, and how deep they are.
  @inlinable package static var rainbows: Float { 3.6 }
  @inlinable package static var rainbowDepth: Float { 0.34 }

  package static let all: KeyValuePairs<String, Float> = [
    "skyShare": skyShare, "lowest": lowest, "reach": reach, "penumbraGain": penumbraGain,
    "penumbraPower": penumbraPower, "finestPenumbra": finestPenumbra, "skyAzimuths": skyAzimuths, "skySteps": skySteps,
    "skyFarthest": skyFarthest, "skyRatio": skyRatio, "skyBlur": skyBlur, "skyFade": skyFade, "crease": crease,
    "doming": doming, "brightest": brightest, "usualX": usualX, "usualY": usualY, "grainSlant": grainSlant,
    "sideProbes": sideProbes, "cellsInPenumbra": cellsInPenumbra, "mostCells": mostCells, "probesInCell": probesInCell,
    "richness": richness, "spill": spill, "brink": brink, "mirroredShade": mirroredShade, "bounce": bounce,
    "sharpBevel": sharpBevel, "sheen": sheen, "floorSheen": floorSheen, "grainRelief": grainRelief,
    "glassIndex": glassIndex, "dispersion": dispersion, "haze": haze,
    "roughestTable": roughestTable, "normalBias": normalBias, "pigment": pigment, "rainbows": rainbows,
    "rainbowDepth": rainbowDepth,
  ]
}
