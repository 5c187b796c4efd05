/// The numbers of the rules by which a stack becomes a height field. The web runtime is given these same ones.
package enum Baking {
  /// A wall has its normal over a band this share of its height wide, and at most so many texels.
  package static let wallBand: Float = 0.4
  package static let widestWallBand: Float = 2.5
  /// Under a cut's bevel, the wall comes this share of its band early. Else its foot has teeth of the floor's normal.
  package static let wallLead: Float = 0.2
  /// How many texels inside its outline a solid's edge takes its colour from, which leaves fringes out.
  package static let fringe: Float = 2
  /// The sun and the sky are found in so many cells to the whole range of heights.
  package static let cellsInRange: Float = 24
  /// A field of more texels than this has at least two on a side of a cell, for speed and memory.
  package static let largeArea: Float = 50_000
  /// A small picture has finer details and time to spare, so it gets about so many texels, up to six on a pixel's side.
  package static let smallTexels: Float = 640_000
  /// The most of the sky that can be hidden, and the squared steepness of the surroundings that hides 71% of that.
  package static let mostHidden: Float = 0.72
  package static let hidingSteepness: Float = 0.9
  /// The share of that which is hidden from an upright wall, whose normal accounts for the rest.
  package static let wallSky: Float = 0.3
  /// Surroundings that are less steep than this hide nothing.
  package static let leastSteepness: Float = 0.04
  /// Where the lean changes by this from one texel to the next, reflections need the second table, and one more for
  /// each doubling. A sharp one would sparkle.
  package static let bend: Float = 0.045
  /// Shadows reach so many ranges of heights, and so does the field beyond its solids.
  package static let margin: Float = 3
  /// What a probe for the sun reads is blurred by this share of its distance, for each unit of softness.
  package static let probeBlur: Float = 0.42
  /// In cells: see `HorizonJob`.
  package static let handicap: Float = 4
  /// An edge that is found in blurred heights is so many deviations nearer.
  package static let blurredEdge: Float = 1.75
  /// The sun's disc is taken to be this much larger, since it is given a soft rim.
  package static let sunGain: Float = 1.25
  /// What glass bends seems to lie this many ranges of heights below the page.
  package static let glassGap: Float = 1.6
  /// The roughest glass blurs it by this many ranges.
  package static let frosting: Float = 2.5
  /// The share of the page's shade that clear glass lets the light take away.
  package static let glassLight: Float = 0.35

  package static let all: KeyValuePairs<String, Float> = [
    "wallBand": wallBand, "widestWallBand": widestWallBand, "fringe": fringe, "cellsInRange": cellsInRange,
    "mostHidden": mostHidden, "hidingSteepness": hidingSteepness, "leastSteepness": leastSteepness, "margin": margin,
    "bend": bend, "largeArea": largeArea, "smallTexels": smallTexels, "blurredEdge": blurredEdge, "sunGain": sunGain,
    "wallSky": wallSky, "handicap": handicap, "wallLead": wallLead,
    "probeBlur": probeBlur, "glassGap": glassGap, "frosting": frosting, "glassLight": glassLight,
  ]
}
